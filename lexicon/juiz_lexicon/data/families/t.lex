format: 1
# Word families whose root starts with T.

[families]
tabaco: tabacaria, tabagismo, tabagista
tabela: tabelar, tabelamento
tabelião: tabelionato
taberna: taverna, taberneiro, taverneiro
tábua: tabuleta, ?tablado, ?tabuleiro, ?tabuada
taça: supertaça
tacha: tachinha
taco: tacada, tacar
tagarela: tagarelar, tagarelice
Tailândia: tailandês
talento: talentoso
talhar: talho, talha, entalhar, entalhe, talhadeira, entalhador
talher: ?talhar
tamanco: tamancada
tâmara: tamareira
tamarindo: tamarindeiro
tambor: tamborim, tamborilar, ?tamborete
tampa: tampar, tampão, tampo, tampinha, destampar, ?tapar
tangerina: tangerineira
tangível: intangível
tanque: tanquinho
tapa: estapear
tapar: destapar, tapume, tapa-olho
tapete: tapeçaria, tapeceiro, atapetar, tapetão
tapioca: tapioqueira, tapiocaria
taquara: taquaral
tara: tarado
tarde: entardecer, tardar, tardio, tardinha, ?retardar
tarefa: atarefado, multitarefa
tarifa: tarifário, tarifar
tarô: tarólogo
tartaruga: tartaruguinha
tática: tático
tato: tátil, tatear
tatu: tatuzinho, tatuzão, ?tatuí
tatuar: tatuagem, tatuador, tattoo
taxa: taxar, taxação, sobretaxa
táxi: taxista, taxímetro, mototáxi, mototaxista
tcheco: Tchéquia, checo
teatro: teatral, teatrólogo, anfiteatro, teatrinho
tecer: tecido, tecelagem, tecelão, tecidual, tecedor, tecedeira, ?tear, ?têxtil
tecla: teclado, teclar, tecladista, teclista
técnica: técnico, politécnico, ?tecnologia
tecnologia: biotecnologia, tecnológico, tecnólogo, nanotecnologia
tédio: entediar, entediante, tedioso
teia: ?tecer
teima: teimar, teimosia, teimoso
tela: telão, telinha
telefone: telefonar, telefonema, telefonia, telefônico, telefonista, ?fone, ?telemóvel
telégrafo: telegrafar, telegrafista, telegráfico, ?telegrama
telemarketing: marketing
telepatia: telepata, telepático
telescópio: telescópico
televisão: televisor, televisivo, televisionar, tevê, TV, ?telespectador, ?telejornal, ?telenovela
telha: telhado, telheiro, destelhar
tema: temático, temática
temer: destemido, temor, temente, temeroso, temível, ?temerário
temperamento: temperamental
tempero: temperar, destemperado
tempestade: tempestuoso
templo: templário
tempo: atemporal, contratempo, temporada, temporário, temporizador, passatempo, tempão, tempinho, ?temporal
tenaz: tenacidade
tendão: tendinite
tender: tendência, tendencioso
tenente: subtenente
tênis: tenista, mesa-tenista, sapatênis
tenso: tensão, tensionar, hipertensão, hipertenso, hipotensão
tentar: tentativa, tentação, tentador
teologia: teólogo, teológico
teoria: teórico, teorizar, ?teorema
tequila: tequileiro
terapia: terapeuta, terapêutico, fisioterapia, fisioterapeuta, psicoterapia, psicoterapeuta, ?quimioterapia, ?radioterapia
terceiro: terceirizar, terceirização, terciário, terço, terça
Teresa: Teresinha
termas: termal
térmico: termal, termas, termômetro, termostato, hipotermia
terminar: término, terminação, terminal, interminável
termo: terminologia
ternura: terno, enternecer
terra: aterrar, aterro, aterramento, aterragem, aterrissar, aterrissagem, conterrâneo, desterro, desenterrar, enterrar, enterro, extraterrestre, terreno, terrestre, térreo, terráqueo, terroso, terremoto, terramoto, terrário, terraplanagem, soterrar, subterrâneo, terrinha, ?terreiro, ?território, ?terraço, ?terracota
território: territorial
terror: aterrorizar, aterrorizante, antiterrorismo, terrorismo, terrorista, ?terrível
tesoura: tesourada, tesourinha, tesourão
tesouro: tesoureiro, tesouraria
testa: testudo, testeira
testamento: testamentário
teste: testar, testagem, testador
testemunha: testemunhar, testemunho
testículo: testicular
tétano: antitetânico
teto: sem-teto
Texas: texano
texto: textual, textão, ?contexto
textura: texturizar
Tibete: tibetano, Tibet
tigela: tigelinha, tigelada
tigre: tigresa, tigrado, tigrão, tigrinho
tijolo: tijolada, tijolaço
timão: timoneiro
timbre: timbrado
time: timaço
tímido: timidez, ?intimidar
Timor: timorense
tinta: tinteiro, tintura, tinturaria, tintureiro, tingir, tingimento, ?tinto
tio: titio
tipo: atípico, típico, tipologia
tipografia: tipógrafo, tipográfico
tira: tirinha
tirano: tirania, tirânico, ?tiranossauro
tirar: retirar, tiragem, tirada
tiro: atirar, atirador, tiroteio
Tirol: tirolês, tirolesa
titã: titânico
título: titular, titulação, titularidade, intitular, subtítulo
toalha: toalheiro, atoalhado, toalhinha, toalhete
toca: entocar
tocaia: tocaiar
Tocantins: tocantinense
tocar: toque, tocador, tocante, intocado, intocável, toca-discos, ?retocar
tocha: tocheiro
todo: total, tudo
toga: togado
tolerar: tolerância, tolerante, tolerável, intolerância, intolerante, intolerável
tolo: tolice
tom: tonalidade, tonalizante, entonação, semitom
tomar: tomador, retomar, retomada, ?tomada
tomate: tomateiro, tomatada, tomatinho
tombo: tombar, tombamento
tomografia: tomógrafo
tonelada: tonelagem
tônico: tonificar, tônus
tonto: estonteante, tontura, tontear
topar: topada
topete: topetudo
topografia: topográfico, topógrafo
tórax: torácico
torcer: contorcer, torção, retorcer, distorcer, entorse, contorção, distorção, contorcionista, contorcionismo, ?torcicolo
torcida: torcer, torcedor
tormento: atormentar, tormenta
torno: torneiro, tornear
tornozelo: tornozeleira
torpedo: torpedear
torrão: ?torrone
torrar: torra, torrada, torradeira, torrefação, tórrido, ?torresmo
torre: torreão, torrinha
torrente: torrencial
torta: tortinha, torteira, tortilha
torto: entortar, desentortar, tortuoso
tortura: torturar, torturador, torturante
tosa: tosar, tosador, tosquia, tosquiar
Toscana: toscano
tosse: tossir, tossida
tostar: tosta, tostadeira
total: totalidade, totalizar, totalitário, totalitarismo
totem: totêmico, totemismo
touca: ?toucador
touro: tourada, toureiro, tourear, taurino, tourinho, toureador, ?minotauro
tóxico: desintoxicar, desintoxicação, toxina, toxicidade, toxicologia, toxicológico, intoxicar, intoxicação, agrotóxico
trabalho: trabalhar, trabalhador, trabalhista, trabalhoso, trabalheira, trabalhão
tração: tracionar
traço: traçar, traçado, tracejar
tradição: tradicional, tradicionalismo, tradicionalista
traduzir: tradução, tradutor
tráfego: trafegar
tráfico: traficar, traficante, narcotráfico, narcotraficante
tragédia: trágico
trair: traição, traidor, traiçoeiro
traje: trajar
trajeto: trajetória
trama: tramar, tramoia
trâmite: tramitar, tramitação
trampo: trampar
tranca: trancar, destrancar, trancafiar
trança: trançar, trancista, entrançar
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
trás: atrás, detrás, traseiro, traseira
tratar: trato, tratamento, tratável, tratador, tratado, maltratar
trator: tratorista
trauma: traumático, traumatismo, traumatizar, traumatizante, traumatologia
trava: destravar, travar, travagem, travamento, entrave, ?travão
trave: ?travessão
travessa: travessia, atravessar, atravessador, ?travessão
travesseiro: travesseirada
travesso: travessura
treino: treinar, treinador, treinamento
trela: atrelar
trem: trem-bala, trenzinho
tremer: estremecer, tremor, tremedeira, trêmulo, tremular
trepar: trepadeira
três: treze, trinta, trezentos, trio, tríade, trinca, trindade, triplo, tríplice, triplicar, terceiro, ?terço, ?trilogia
treva: trevoso
triângulo: triangular, triangulação
triatlo: triatleta
tribo: tribal, tribalista
tribuna: tribuno, ?tribunal
tributo: tributar, tributação, tributário
tricô: tricotar, tricoteira, tricot
trigo: trigal, triguilho
trilha: trilhar, trilheiro, ?trilho
trilho: monotrilho, ?descarrilar
trimestre: trimestral
trincar: trinca
trincheira: entrincheirar
trinta: trigésimo, trintão
tripa: estripar, estripador
tripular: tripulação, tripulante
triste: entristecer, tristeza, tristonho
triturar: triturador
triunfo: triunfar, triunfal, triunfante
troca: trocar, troco, trocado, trocador, ?trocadilho
Troia: troiano
tromba: trombudo
trombar: trombada
trombeta: trombetear, ?trompete, ?trombone
trombone: trombonista
trombose: trombo
trompa: trompista, ?trompete
trompete: trompetista
tronco: entroncamento, troncudo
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
tuba: tubista
tuberculose: tuberculoso
tubo: tubulação, tubular, entubar
tuíte: tuitar, tuiteiro, retuitar, Twitter
tumor: tumoral
túmulo: tumular, ?tumba
tumulto: tumultuar
túnel: tunelamento
Tunísia: tunisiano, tunisino
turbina: turbo, turbinar
turbulento: turbulência
turismo: turista, turístico, ecoturismo, turismólogo
turma: enturmar
turno: returno
Turquia: turco, ?turquesa
turvo: turvar
tutor: tutoria, tutela, tutelar, ?tutorial

# Words with no relative, whatever they look like
tablete
tabu
tabule
tacho
tainha
tala
talão
talco
talismã
talo
tamanho
tanga
tangará
tangente
tango
tártaro
Tejo
teleférico
temperatura
tempurá
tenda
tênia
tenor
tentáculo
tereré
térmita
terrier
terrina
tese
teta
tiara
Tietê
Tintim
toco
tofu
toldo
tomilho
tonel
toninha
topo
Tóquio
tora
tordo
tornado
torneio
torneira
tostão
toucinho
toupeira
traça
trailer
traíra
trampolim
tranco
trapo
traqueia
trena
trenó
trevo
trilhão
trinco
troço
troféu
truta
tubarão
tucano
tufão
tufo
tulipa
túnica
turbante
tutu
