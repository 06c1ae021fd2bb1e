format: 1
# Word families whose root starts with E.

[families]
eclipse: eclipsar
eclodir: eclosão
eco: ecoar
ecologia: ecológico, ecologista, ecólogo, ecossistema, ecoturismo, agroecologia
economia: econômico, economista, economizar
ecumênico: ecumenismo
Éden: edênico
edifício: edificar, edificação, edificante
editar: edição, editor, editora, editoração, editoria, editorial, reeditar
edredom: edredão
educar: educação, educador, educacional, educativo, educandário, reeducar, reeducação
efervescente: efervescência
efetivo: efetivar, efetivação, efetividade
eficaz: eficácia, ineficaz, ineficácia
eficiente: eficiência, ineficiente, ineficiência
Egito: egípcio, egiptologia
ego: egoísmo, egoísta, egocêntrico, egocentrismo
eixo: ?axial
ejacular: ejaculação
ejetar: ejeção
elaborar: elaboração
elástico: elasticidade, elastano
elefante: elefanta, elefantíase, elefantinho
elegante: elegância, deselegante
eleger: eleição, eleito, eleitor, eleitorado, eleitoral, eletivo, elegível, elegibilidade, reeleger, reeleição, inelegível
elemento: elementar, elemental
elenco: elencar
elétrico: eletricidade, eletricista, eletrificar, eletrificação, eletrizar, eletrizante, eletrocutar, eletrodo, eletrodoméstico, eletrotécnica, eletrostática, eletromagnético, eletromagnetismo, hidrelétrica, termelétrica, eléctrico, eletro, electricista, ?elétron, ?eletrônico
elétron: eletrônico, eletrônica
elevar: elevação, elevador, elevado
elfo: élfico
eliminar: eliminação, eliminatório, eliminatória
elipse: elíptico
elite: elitismo, elitista
elogio: elogiar, elogioso
eloquente: eloquência
emancipar: emancipação
embaixada: embaixador, embaixatriz, ?embaixadinha
embalar: embalagem, embalador, desembalar, ?embalo
embaraço: embaraçar, embaraçoso, desembaraçar
embarcar: embarque, desembarcar, desembarque, embarcadouro, embarcação
emblema: emblemático
embriagar: embriaguez, ébrio
embrião: embrionário, embriologia
embrulho: embrulhar, desembrulhar
embuste: embusteiro
embutir: embutido
emenda: emendar, ?remendo
emergência: emergencial
emergir: emergente
eminente: eminência
emir: emirado
emitir: emissão, emissor, emissora, emissário
emoção: emocionar, emocional, emocionante, emotivo
empada: empadão, empadinha, ?empanada
empanar: empanado, empanada
empate: empatar, desempate, desempatar
empatia: empático
empenho: empenhar
empírico: empirismo
empolgar: empolgação, empolgante
empreender: empreendedor, empreendedorismo, empreendimento
emprego: empregar, empregado, empregada, empregador, empregabilidade, desemprego, desempregado
empreitada: empreiteiro, empreiteira
empresa: empresário, empresarial, empresariado, microempresa
emprestar: empréstimo
empurrar: empurrão
emular: emulação, emulador
encaixe: encaixar, desencaixar
encanto: encantar, encantador, encantamento, encantado, desencanto
encarnar: encarnação, reencarnar, reencarnação
encéfalo: encefálico, encefalite
encerrar: encerramento
encher: enchente, enchimento, enchido, preencher
enciclopédia: enciclopédico
encolher: encolhimento
encomenda: encomendar
encontro: encontrar, encontrão, reencontro, desencontro, reencontrar
encosto: encostar, recostar, desencostar
encrenca: encrencar, encrenqueiro
endereço: endereçar, endereçamento
endócrino: endocrinologia, endocrinologista
endosso: endossar
energia: energético, enérgico, energizar
ênfase: enfatizar, enfático
enfeite: enfeitar
enfermo: enfermeiro, enfermagem, enfermaria, enfermidade
engajar: engajamento
engano: enganar, enganação, enganador, enganoso, desengano
engasgar: engasgo
engate: engatar, desengatar
engenheiro: engenharia
engenho: engenhoso, engenhosidade, engenhoca, ?engenheiro, ?engenharia
engolir: engolidor
engrenagem: engrenar
enigma: enigmático
enjoo: enjoar, enjoativo
enorme: enormidade
enredo: enredar
ensaio: ensaiar, ensaísta
ensino: ensinar, ensinamento
entalhe: entalhar, entalhador
enteado: enteada
entender: entendimento, entendido, desentendimento
enterro: enterrar, desenterrar
entrar: entrada
entrega: entregar, entregador, entregue
entreter: entretenimento, entretido
entrevista: entrevistar, entrevistador
entrosar: entrosamento
entulho: entulhar
entupir: entupimento, desentupir, desentupidor
entusiasmo: entusiasmar, entusiasta
envelope: envelopar
enviar: envio, reenviar
envolver: envolvente, envolvimento, envolto, envoltório, ?invólucro
enxada: enxadão, enxadada
enxaguar: enxágue, enxaguante
enxerto: enxertar
enxugar: enxuto
enzima: enzimático
épico: epopeia
epidemia: epidêmico, epidemiologia
epilepsia: epiléptico, epilético
episódio: episódico
epitélio: epitelial
equação: equacionar
Equador: equatorial, equatoriano
equidade: equitativo
equilíbrio: equilibrar, equilibrista, desequilíbrio, desequilibrar
equino: equestre, equitação
equipar: equipamento
equiparar: equiparação
equipe: equipa, ?equipar
equivaler: equivalência, equivalente
equívoco: equivocar
eremita: eremitério, ermitão, ermida
ereto: ereção, erétil
erguer: reerguer
erosão: erosivo
erótico: erotismo
erradicar: erradicação
erro: errar, errado, errata, errôneo, ?errante
erudito: erudição
erupção: eruptivo
erva: ervanário, herbal, herbívoro, herbicida, herbário, herbáceo
ervilha: ervilheira
esbarrar: esbarrão
esboço: esboçar
escada: escadaria, escadote, escadão
escala: escalonar, escalonamento, escalação, escalão
escalar: escalada, escalador, escalação
escaldar: escaldante
escama: escamoso, descamar
escândalo: escandaloso, escandalizar
Escandinávia: escandinavo
escanear: escaneamento, escâner, scanner
escanteio: ?canto
escapar: escape, escapamento, escapatória, escapada, escapulir
escarlate: escarlatina
escasso: escassez
esclarecer: esclarecedor, esclarecimento
escoar: escoamento
Escócia: escocês
escola: escolar, escolaridade, escolinha, escolarizar, autoescola
escolha: escolher
escolta: escoltar
escombro: escombros
esconder: esconderijo, escondido, escondidinho
escorpião: escorpiano
escorregar: escorregador, escorrega, escorregão, escorregadio
escorrer: escorredor
escoteiro: escotismo, escuteiro, escutismo
escova: escovar, escovação, escovão
escravo: escravidão, escravatura, escravizar, escravização, escravista, escravocrata, escravizado
escrever: escrita, escrito, escritor, escritura, escriturário, escrivão, escrevente, escriba, escrivaninha, reescrever, manuscrito, ?escritório
escritório: escriturário, ?escritor, ?escrivaninha
escudo: escudeiro, escudar, ?escuderia
esculpir: escultor, escultura, escultural
escuma: escumadeira
escuro: escuridão, escurecer, escurecimento, obscuro
escutar: escuta
esfera: esférico, esferográfica, ?hemisfério
esfirra: esfiha, esfirraria, esfiharia
esfoliar: esfoliação, esfoliante
esforço: esforçar
esfregar: esfregão, esfregona
esgotar: esgotamento, inesgotável, ?esgoto
esgrima: esgrimista
Eslováquia: eslovaco
Eslovênia: esloveno
esmagar: esmagador, esmagamento
esmalte: esmaltar, esmalteria
esmola: esmolar
esnobe: esnobar, esnobismo
esotérico: esoterismo
espaço: espacial, espaçoso, espaçar, espaçamento, espaçonave, aeroespacial, ciberespaço
espada: espadachim, espadada, espadinha
espaguete: espagueteria
espalhar: espalhamento
espanar: espanador
espancar: espancamento
Espanha: espanhol, hispânico
espanto: espantar, espantoso, espantalho
Esparta: espartano
especial: especialidade, especialista, especializar, especialização
espécie: espécime
específico: especificar, especificação, especificidade
espectador: telespectador
espectro: espectral, espectrometria, espectroscopia
especular: especulação, especulativo, especulador
espelho: espelhar, espelhado
esperança: esperançoso, desesperança, ?esperar
esperar: espera, inesperado
esperma: espermatozoide
esperto: esperteza, espertalhão
espesso: espessura, espessamento, espessante
espetáculo: espetacular
espeto: espetar, espetinho, espetada
espião: espiar, espionar, espionagem, espia, espiada
espiga: espigão
espinha: espinhal, espinal, espinhento, ?espinho
espinho: espinhoso, espinheiro, espinhento
espiral: espiralado
espírito: espiritual, espiritualidade, espiritualismo, espiritualista, espírita, espiritismo, ?espirituoso
espirro: espirrar
esplendor: esplêndido, esplendoroso
esponja: esponjoso
espontâneo: espontaneidade
espora: esporão, esporear
esporte: esportivo, esportista, desporto, desportivo, desportista, poliesportivo
esposo: esposa, desposar
espreitar: espreita
espremer: espremedor
espuma: espumar, espumante, espumoso, espumadeira, ?escumadeira
esquadra: esquadrão, esquadrilha
esquadro: esquadria
esquecer: esquecimento, esquecido, inesquecível
esqueleto: esquelético, exoesqueleto
esquema: esquemático, esquematizar
esquerda: esquerdo, esquerdista, esquerdino
esqui: esquiar, esquiador, ski
esquisito: esquisitice
esquivar: esquiva
esquizofrenia: esquizofrênico
essência: essencial
estabelecer: estabelecimento, restabelecer
estábulo: estabular
estaca: estaquear
estação: subestação
estacionar: estacionamento, estacionário
estado: estadual, estatal, estadista, estatizar, interestadual, Estadão
estágio: estagiar, estagiário
estagnar: estagnação
estalagem: estalajadeiro
estalo: estalar, estalido, estalinho
estampa: estampar, estampado, estamparia
estatística: estatístico
estátua: estatueta, estatuária
estatuto: estatutário
estável: estabilidade, estabilizar, estabilização, estabilizador, instável, desestabilizar, desestabilização, instabilidade
estelionato: estelionatário
estender: extensão, extenso, extensivo, extensor, estendal
estereótipo: estereotipado
estéril: esterilidade, esterilizar, esterilização
estética: estético, esteticista
esticar: esticão
estigma: estigmatizar
estilingue: estilingada
estilo: estilista, estiloso, estilizar
estimar: estima, estimação, estimativa, autoestima
estímulo: estimular, estimulação, estimulante
estirar: estiramento
estiva: estivador
estofar: estofado, estofador, estofamento, estofo
estômago: estomacal
estoque: estocar, estocagem, estoquista
estouro: estourar
estrada: autoestrada, estradeiro
estrago: estragar
estrangeiro: estrangeirismo
estrangular: estrangulamento, estrangulador
estranho: estranhar, estranheza, estranhamento
estratégia: estratégico, estrategista, estratagema
estrato: estratificação
estreia: estrear, estreante
estreito: estreitar, estreitamento
estrela: estrelar, estrelado, estrelato, estrelismo, estelar, interestelar, ?constelação
estresse: estressar, estressante, desestressar
estrondo: estrondoso
estrutura: estruturar, estrutural, estruturação, infraestrutura, reestruturar, reestruturação
estudo: estudar, estudante, estudantil, estudioso, ?estúdio
estufa: estufar
estúpido: estupidez
estupro: estuprar, estuprador
eterno: eternidade, eternizar
ética: ético, antiético, bioética
Etiópia: etíope
etiqueta: etiquetar, etiquetadora
etnia: étnico, etnicidade, etnografia, etnográfico, etnologia
eucaristia: eucarístico
euforia: eufórico
Europa: europeu, eurodeputado, ?euro
evacuar: evacuação
evadir: evasão, evasivo
evangelho: evangélico, evangelista, evangelismo, evangelizar, evangelização, evangelizador
eventual: eventualidade
evidente: evidência, evidenciar
evitar: evitável, inevitável
evocar: evocação
evoluir: evolução, evolutivo, evolucionista
exagero: exagerar, exagerado
exaltar: exaltação
exame: examinar, examinador
exato: exatidão, inexato
exausto: exaustão, exaustivo, exaurir, ?exaustor
exceção: exceto, excepcional
excelente: excelência, excelentíssimo
excêntrico: excentricidade
excesso: exceder, excedente, excessivo
excitar: excitação, excitante
exclamar: exclamação
excluir: exclusão, excludente
exclusivo: exclusividade
excursão: excursionista
executar: execução, executor, executável, ?executivo
exemplo: exemplar, exemplificar
exercício: exercitar, exercer
exibir: exibição, exibido, exibicionismo
exigir: exigência, exigente, exigível
exílio: exilar, exilado
existir: existência, existente, existencial, existencialismo, inexistente, coexistir, coexistência, inexistência
exonerar: exoneração
exorcismo: exorcista, exorcizar
expandir: expansão, expansivo, expansionista
expedir: expedição, expedicionário
experiência: experiente, inexperiente, experimentar, experimento, experimental, experimentação, inexperiência
expert: expertise
expiar: expiação, expiatório
expirar: expiração
explicar: explicação, explicativo, inexplicável
explícito: explicitar
explodir: explosão, explosivo
explorar: exploração, explorador, exploratório, inexplorado
expoente: exponencial
expor: exposição, exposto, expositor
exportar: exportação, exportador
expressar: expressão, expressivo, expressividade, expressionismo, exprimir, ?expresso
expulsar: expulsão, expulso
expurgo: expurgar
êxtase: extasiado
extermínio: exterminar, exterminador
externo: exterior, externar, externato
extinguir: extinção, extinto, extintor
extorquir: extorsão
extraditar: extradição
extrair: extração, extrato, extrator, extrativismo, extrativista
extravagante: extravagância
extremo: extremidade, extremismo, extremista
exuberante: exuberância
exumar: exumação

# Words with no relative, whatever they look like
ecrã
edil
edital
efeito
égua
elmo
elo
ema
embolar
embondeiro
embreagem
ementa
empório
endívia
enguia
enseada
enxame
enxaqueca
enxofre
enxoval
escaravelho
escopeta
escotilha
escuna
esfinge
esmeralda
esparadrapo
espartilho
espátula
especiaria
esperanto
espinafre
espingarda
esquete
esquilo
esquimó
esquina
estádio
estaleiro
estância
estandarte
estande
estanho
estante
estatura
esteira
estepe
esterco
estilete
estojo
estorninho
estrado
estragão
estribo
eucalipto
evento
exército
expediente
