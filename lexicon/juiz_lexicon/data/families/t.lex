format: 1
# Word families, letter T. A few words stand under a root of another letter.

[families]
tabaco: tabacaria, tabagismo, tabagista
tabela: tabelar, tabelamento
tabelião: tabelionato
taberna: taverna, taberneiro, taverneiro
tablete
tabu
tábua: tabuleta, tablado, ?tabuleiro, ?tabuada
taça: supertaça
tacho
tacha: tachinha
taco: tacada, tacar
tagarela: tagarelar, tagarelice
Tailândia: tailandês
tainha
tala
talão
talento: talentoso
talhar: talho, talha, entalhar, entalhe, talhadeira, entalhador
talher
talo
tamanco: tamancada
tamanho
tâmara: tamareira
tamarindo: tamarindeiro
tambor: tamborim, tamborilar, ?tamborete
tampa: tampar, tampão, tampo, tampinha, destampar, ?tapar
tanga
tangerina: tangerineira
tangível: intangível
tango
tanque: tanquinho
tapa: estapear
tapar: destapar, tapume, tapa-olho
tapete: tapeçaria, tapeceiro, atapetar
tapioca: tapioqueira, tapiocaria
taquara: taquaral
tara: tarado
tarde: tardar, tardio, tardinha, entardecer, ?retardar
tarefa: atarefado, multitarefa
tarifa: tarifário, tarifar
tarô: tarólogo
tártaro
tartaruga
tática: tático
tato: tátil, tatear
tatu: ?tatuí
tatuar: tatuagem, tatuador, tattoo
taxa: taxar, taxação, sobretaxa
táxi: taxista, taxímetro, mototáxi, mototaxista
teatro: teatral, teatrólogo, anfiteatro
tecer: tecido, tecelagem, tecelão, tecidual, ?tear, ?têxtil
tecla: teclado, teclar, tecladista
técnica: técnico, politécnico, ?tecnologia
tecnologia: tecnológico, tecnólogo, biotecnologia, nanotecnologia
tédio: tedioso, entediar, entediante
teia
teima: teimar, teimosia, teimoso
tela: telão, telinha
telefone: telefonar, telefonema, telefonia, telefônico, telefonista, ?fone, ?telemóvel
telégrafo: telegrafar, telegrafista, telegráfico, ?telegrama
telepatia: telepata, telepático
telescópio: telescópico
televisão: televisor, televisivo, televisionar, tevê, TV, ?telespectador, ?telejornal, ?telenovela
telha: telhado, telheiro, destelhar
tema: temático, temática
temer: temor, temente, temeroso, temível, destemido, ?temerário
temperamento: temperamental
temperatura
tempero: temperar, destemperado
tempestade: tempestuoso
templo: templário
tempo: temporada, temporal, temporário, temporizador, passatempo, contratempo, atemporal
tenaz: tenacidade
tenda
tendão: tendinite
tender: tendência, tendencioso
tenente: subtenente
tênis: tenista, mesa-tenista, sapatênis
tenor
tenso: tensão, tensionar, hipertensão, hipertenso, hipotensão
tentáculo
tentar: tentativa, tentação, tentador
teologia: teólogo, teológico
teoria: teórico, teorizar, ?teorema
terapia: terapeuta, terapêutico, fisioterapia, fisioterapeuta, psicoterapia, psicoterapeuta, quimioterapia, radioterapia
terceiro: terceirizar, terceirização, terciário, terço, terça
térmico: termal, termas, termômetro, termostato, hipotermia
terminar: término, terminação, terminal, interminável
termo: terminologia
terno
ternura: terno, enternecer
terra: terreno, terreiro, terrestre, térreo, terráqueo, terroso, terremoto, terramoto, terrário, terraplanagem, enterrar, enterro, desenterrar, aterro, aterrar, aterrissar, soterrar, subterrâneo, extraterrestre, conterrâneo, ?território, ?terraço, ?terracota
território: territorial
terror: terrorismo, terrorista, aterrorizar, aterrorizante, terrível
tese
tesoura: tesourada, tesourinha
tesouro: tesoureiro, tesouraria
testa: testudo, testeira
testamento: testamentário
teste: testar, testagem, testador
testemunha: testemunhar, testemunho
testículo: testicular
teta
tétano: antitetânico
teto: sem-teto
Texas: texano
texto: textual, textão, ?contexto
textura: texturizar
tiara
Tibete: tibetano
tigela
tigre: tigresa, tigrado
tijolo: tijolada, tijolaço
timão: timoneiro
timbre: timbrado
time: timaço
tímido: timidez, ?intimidar
Timor: timorense
tinta: tinteiro, tinto, tintura, tinturaria, tintureiro, tingir, tingimento
tio: titio
tipo: típico, tipologia, atípico
tipografia: tipógrafo, tipográfico
tira: tirinha
tirano: tirania, tirânico, ?tiranossauro
tirar: retirar, tiragem, tirada
tiro: tiroteio, atirar, atirador
titã: titânico
título: titular, titulação, titularidade, intitular, subtítulo
toalha: toalheiro, atoalhado
toca: entocar
tocaia: tocaiar
Tocantins: tocantinense
tocar: toque, tocador, tocante, intocado, intocável, toca-discos, ?retocar
tocha
toco
todo: total, tudo
toga: togado
toldo
tolerar: tolerância, tolerante, tolerável, intolerância, intolerante, intolerável
tolo: tolice
tom: tonalidade, tonalizante, entonação, semitom
tomar: tomador, retomar, retomada, ?tomada
tomate: tomateiro, tomatada
tombo: tombar, tombamento
tomilho
tomografia: tomógrafo
tonel
tonelada: tonelagem
tônico: tonificar, tônus
tonto: tontura, tontear, estonteante
topar: topada
topete: topetudo
topo
topografia: topográfico, topógrafo
tora
tórax: torácico
torcer: torção, retorcer, contorcer, distorcer, entorse, ?torcicolo, contorção, distorção
torcida: torcer, torcedor
tormento: tormenta, atormentar
tornado
torneio
torneira
torno: torneiro, tornear
tornozelo: tornozeleira
torpedo: torpedear
torrar: torra, torrada, torradeira, torrefação, tórrido, ?torresmo
torre: torreão
torrente: torrencial
torta: tortinha, torteira, tortilha
torto: entortar, desentortar, tortuoso
tortura: torturar, torturador, torturante
tosa: tosar, tosador, tosquia, tosquiar
Toscana: toscano
tosse: tossir, tossida
tostão
tostar: tosta, tostadeira
total: totalidade, totalizar, totalitário, totalitarismo
touca
toucinho
toupeira
touro: tourada, toureiro, tourear, taurino, ?minotauro
tóxico: toxina, toxicidade, toxicologia, toxicológico, intoxicar, intoxicação, desintoxicar, agrotóxico
trabalho: trabalhar, trabalhador, trabalhista, trabalhoso, trabalheira
traça
tração: tracionar
traço: traçar, traçado, tracejar
tradição: tradicional, tradicionalismo, tradicionalista
traduzir: tradução, tradutor
tráfego: trafegar
tráfico: traficar, traficante, narcotráfico
tragédia: trágico
trair: traição, traidor, traiçoeiro, ?traíra
traje: trajar
trajeto: trajetória
trama: tramar, tramoia
trâmite: tramitar, tramitação
trampo: trampar
trampolim
tranca: trancar, destrancar, trancafiar
trança: trançar, trancista, entrançar
tranco
tranquilo: tranquilidade, tranquilizar, tranquilizador, tranquilizante
transa: transar
transação: transacionar
transbordar: transbordo, transbordamento
transcender: transcendência, transcendental, transcendente
transcrever: transcrição
transferir: transferência, transferidor
transformar: transformação, transformador, transformista
transgredir: transgressão, transgressor
transição: transitório
trânsito: transitar, intransitável, ?transeunte
transmitir: transmissão, transmissível, transmissor, retransmissão
transparente: transparência, transparecer
transpirar: transpiração
transplante: transplantar
transpor: transposição
transporte: transportar, transportador, transportadora, teletransporte, teletransportar
transtorno: transtornar
trapaça: trapacear, trapaceiro
trapalhão: trapalhada, atrapalhar
trapézio: trapezista
trapo
trás: traseiro, traseira, atrás, detrás
tratar: trato, tratamento, tratável, tratador, tratado, maltratar
trator: tratorista
trauma: traumático, traumatismo, traumatizar, traumatizante, traumatologia
trava: travar, travagem, travamento, travão, destravar, entrave
trave: travessão
travessa: travessia, atravessar, ?travessão, atravessador
travesseiro
travesso: travessura
treino: treinar, treinador, treinamento
trela: atrelar
trem: trem-bala
tremer: tremor, tremedeira, trêmulo, tremular, estremecer
trena
trenó
trepar: trepadeira
três: treze, trinta, trezentos, trio, tríade, trinca, trindade, triplo, tríplice, triplicar, terceiro, ?terço, ?trilogia
treva: trevoso
trevo
triângulo: triangular, triangulação
triatlo: triatleta
tribo: tribal, tribalista
tribuna: tribuno, ?tribunal
tributo: tributar, tributação, tributário
tricô: tricotar, tricoteira
trigo: trigal, triguilho
trilha: trilhar, trilheiro, ?trilho
trilho: monotrilho
trimestre: trimestral
trincar: trinca
trincheira: entrincheirar
trinco
trinta: trigésimo, trintão
tripa: estripar, estripador
tripular: tripulação, tripulante
triste: tristeza, tristonho, entristecer
triturar: triturador
triunfo: triunfar, triunfal, triunfante
troca: trocar, troco, trocado, trocador, ?trocadilho
troço
Troia: troiano
tromba: trombudo
trombar: trombada
trombeta: trombetear, ?trompete, ?trombone
trombone: trombonista
trombose: trombo
trompa: trompista, ?trompete
trompete: trompetista
tronco: troncudo, entroncamento
trono: destronar, entronizar
tropa: tropeiro
tropeço: tropeçar, tropeção
trópico: tropical, subtropical, tropicália
trote: trotar
trova: trovador
trovão: trovoada, trovejar
truco: trucar
truculento: truculência
trufa: trufado
truta
tuba: tubista
tubarão
tuberculose: tuberculoso
tubo: tubulação, tubular, entubar
tucano
tufão
tufo
tuíte: tuitar, tuiteiro, retuitar, Twitter
túmulo: tumular, ?tumba
tumor: tumoral
tumulto: tumultuar
Tunísia: tunisiano, tunisino
turbante
turbina: turbo, turbinar
turbulento: turbulência
turismo: turista, turístico, ecoturismo, turismólogo
turma: enturmar
turno: returno
Turquia: turco
turquesa
turvo: turvar
tutor: tutoria, tutela, tutelar, ?tutorial
