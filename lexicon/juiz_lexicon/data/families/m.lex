format: 1
# Word families whose root starts with M.

[families]
maca: maqueiro
maçã: macieira
macaco: macacada, macaquice, macaquear, macaquinho, ?macacão
macarrão: macarronada
Macedônia: macedônio
machado: machadada, machadinha
macho: machão, machismo, machista, macheza
machucar: machucado, machucadura
macio: amaciar, amaciante, maciez, amaciador
maçom: maçonaria, maçônico
maconha: maconheiro
mácula: macular, imaculado
macumba: macumbeiro
Madagascar: Madagáscar, malgaxe
madeira: madeireira, madeireiro, madeiramento, madeirite, amadeirado
madre: ?madrinha
madrinha: amadrinhar
madrugada: madrugar, madrugador, madruga
maduro: amadurecer, amadurecimento, maturidade, maturação, imaturo, imaturidade, ?prematuro
mãe: mamãe, materno, maternal, maternidade, mãezinha, mãezona, mainha, ?madrasta, ?madrinha, ?matriarca
maestro: maestrina, ?maestria
máfia: mafioso
magia: mago, mágico, mágica
magistrado: magistratura
magnético: magnetismo, magneto, magnetizar, eletromagnético
magnífico: magnificência
mágoa: magoar
magro: emagrecer, emagrecimento, magrelo, magreza, magricela, magrão, magrinho
maior: maioria, maioridade, maioritário, majoritário, maioral
majestade: majestoso
mal: mau, maldade, maldoso, maléfico, malefício, malévolo, maligno, malvado, malvadeza, malfeitor, malévola, ?maltratar
mala: maleta, malote, maleiro, porta-malas, malinha
malabarismo: malabarista, malabares
malandro: malandragem, malandrice
Malásia: malaio
maldição: amaldiçoar, maldito, maldizer
malha: malharia
malhar: malhação
malícia: malicioso
Malta: maltês
malte: maltado
maluco: maluquice, amalucado, maluquinho
Malvinas: malvinense
mama: amamentar, amamentação, mamar, mamadeira, mamada, mamário, mamilo, mamografia, desmamar, mamífero, ?maminha
mamão: mamoeiro
mamona: mamoneira
manancial: ?emanar
mancha: manchar
manco: mancar, ?mancada
mandar: mando, mandamento, mandante, mandão, mandado, mandato, mandatário, desmando, mandachuva, ?comandar
mandíbula: mandibular
mandioca: mandiocal, mandioquinha, mandioqueiro
manejo: manejar, remanejar, remanejamento
manga: mangueira, mangueiral
mangaba: mangabeira
mangue: manguezal
manha: manhoso
manhã: amanhecer, ?amanhã, ?matinal
mania: maníaco
manicômio: manicomial
manicure: manicura
manifestar: manifestação, manifestante, manifesto
manipular: manipulação, manipulador
mano: maninho
manobra: manobrar, manobrista
manso: amansar, mansidão
manteiga: amanteigado, manteigueira
manter: manutenção, mantenedor, ?mantimento
manto: ?manta
mão: contramão, corrimão, manual, manusear, manuseio, mãozada, mãozinha, mãozona, ?manuscrito, ?manicure, ?manufatura, ?manopla
mapa: mapear, mapeamento, mapa-múndi
maquete: maqueta, maquetista
maquiar: maquiador, maquiagem, maquilhagem, maquilhar, demaquilante, maquilhador
máquina: maquinário, maquinaria, maquinista, maquininha, ?maquinar
mar: marinho, marinha, marinheiro, marítimo, marujo, maré, maresia, maremoto, submarino, ultramar, beira-mar, marino, ?marina, ?marola, ?marisco
maracujá: maracujazeiro
Marajó: marajoara
Maranhão: maranhense
maratona: maratonista, maratonar
maravilha: maravilhoso, maravilhar
marca: demarcar, demarcação, desmarcar, marcar, marcação, marcador, marcante, marco, remarcar, logomarca, marquinha
marceneiro: marcenaria
marcha: marchar, marchinha
marfim: marfinense
margem: margear, marginal
marginal: marginalidade, marginalizar, marginalização
Maria: mariano, Mariazinha
marido: marital, maridão
marionete: marioneta, marionetista
marisco: mariscada, marisqueiro, mariscar
marketing: marqueteiro
marmelo: marmelada, marmeleiro
marmita: marmiteiro, marmitex
mármore: marmoraria, marmorista, marmóreo, marmorizado
marquês: marquesa
marreta: marretada, marretar
Marrocos: marroquino
marrom: amarronzado
Marte: marciano
martelo: martelar, martelada, martelete
Martinica: martinicano
mártir: martírio, martirizar
marxismo: marxista
mascar: ?mastigar
máscara: desmascarar, mascarar, mascarado
masculino: masculinidade, másculo
masoquismo: masoquista, sadomasoquismo
massa: massinha, massudo, ?amassar, ?massivo, ?maciço, ?argamassa
massacre: massacrar
massagem: massagear, massagista, massageador, massoterapeuta, hidromassagem
mastigar: mastigação
masturbar: masturbação
mata: matinha
matar: matador, matadouro, matança, mata-mata
matemática: matemático
matéria: antimatéria, material, materialidade, materialismo, materialista, materializar, materialização, imaterial, matéria-prima
matinal: matutino, matinê
mato: desmatar, desmatamento, mata, matagal, mateiro, matinho
matrícula: matricular, rematrícula
matrimônio: matrimonial
matriz: matricial
maxila: maxilar
máximo: máxima, maximizar, maximização
mecânica: mecânico, mecanismo, mecanizar, mecanização, mecatrônica
mecenas: mecenato
medalha: medalhão, medalhista
mediar: mediação, mediador, intermediar
medicina: biomedicina, biomédico
médico: medicina, medicinal, medicar, medicação, medicamento, paramédico, biomédico, biomedicina
medieval: medievo
médio: média, mediano, medial, ?meio
medíocre: mediocridade
medir: medida, medição, medidor, desmedido, ?mensurar
meditar: meditação, meditativo
Mediterrâneo: mediterrânico
médium: mediunidade, mediúnico
medo: amedrontar, medonho, medroso
medula: medular
megafone: ?fone
meia: meião, meia-calça
meigo: meiguice
meio: meia, meados, ?metade
mel: melado, melaço, meloso, melar, melífero
melancia: melancieira, melancial
melancolia: melancólico
melão: meloeiro
meleca: melecar, melequento
melhor: melhorar, melhora, melhoramento, melhoria
melodia: melódico, melodioso
membro: desmembrar, desmembramento
memória: memorável, memorial, memorizar, memorização, memorando, desmemoriado, rememorar
menção: mencionar
mendigo: mendigar, mendicância
meninge: meningite
menino: meninada, meninice
menor: menoridade, minoria, minoritário
menos: ?menosprezar
mensagem: mensageiro
menstruar: menstruação, menstrual
mensurar: mensuração, mensurável, imensurável
menta: mentol, mentolado
mente: mental, mentalidade, mentalizar, mentalista
mentira: desmentir, mentir, mentiroso, mentirinha
mentor: mentoria
mercado: mercadão, mercador, mercadoria, mercante, mercantil, mercadológico, supermercado, hipermercado, minimercado, mercadinho, ?mercearia, ?comércio
mercearia: merceeiro
merecer: desmerecer, merecedor, merecimento, ?mérito
merenda: merendar, merendeira
mergulho: mergulhar, mergulhador, ?mergulhão
mérito: meritocracia, meritório, demérito
mês: mensal, mensalidade, mensalão, mensalista, mesada, mesversário, ?bimestre, ?trimestre, ?semestre
mesa: mesa-tenista, mesinha, mesão, ?mesário, ?sobremesa
mescla: mesclar
mesmo: mesmice
mesquinho: mesquinharia, mesquinhez
messias: messiânico
mestiço: mestiçagem
mestre: mestrado, mestrando, mestria, contramestre, ?amestrar
metabolismo: metabólico, metabolizar
metáfora: metafórico
metal: metálico, metalizado, metalurgia, metalúrgico, metaleiro
meteoro: meteorito, meteórico, ?meteorologia, ?meteorologista
meteorologia: meteorológico, meteorologista
meter: metido, ?intrometer
método: metódico, metodologia, metodológico, ?metodista
metralhar: metralha, metralhadora
metro: centímetro, metragem, métrico, métrica, milímetro, quilômetro, ?metrologia
metrô: metroviário, metropolitano
metrópole: metropolitano
mexer: mexida, remexer, remelexo, mexido
mexerica: mexeriqueira
México: mexicano
miar: miau, miado
micro: ?microscópio, ?micróbio
micróbio: microbiano, microbiologia
microfone: microfonia
Micronésia: micronésio
microscópio: microscopia, microscópico
mídia: midiático, multimídia
migalha: esmigalhar
migrar: emigrar, emigração, emigrante, migração, migrante, migratório, imigrar, imigração, imigrante
mijo: mijar, mijão
mil: milhar, milésimo, milheiro, milênio, ?milhão
milagre: milagroso, milagreiro, miraculoso
Milão: milanês
milênio: milenar
milha: milhagem
milhão: milionário, multimilionário, milionésimo
milho: milharal, milharada, milheiral
milícia: miliciano, ?milico
militante: militância, militar
militar: desmilitarização, militarismo, militarista, militarizar, militarização, paramilitar, milico
mímica: mímico
mimo: mimar, mimoso
mina: minar, mineiro, minerar, mineração, minerador, mineradora, minério, mineral, mineirinho
minhoca: minhocário, minhocão
mini: miniatura
mínimo: minimizar, minimização, minimalismo, minimalista
ministrar: ministração
ministro: ministério, ministerial, primeiro-ministro
minúcia: minucioso
minuto: minutagem
miolo: desmiolado
míope: miopia
mira: mirar, mirante, miradouro, ?miragem
miséria: miserável, mísero
misericórdia: misericordioso
misoginia: misógino
missa: missal
missão: missionário
mistério: misterioso
místico: misticismo
mistura: misturar, misturador, misto
mitigar: mitigação
mito: mítico, mitologia, mitológico, mitificar
miúdo: miudeza, esmiuçar
mobilizar: desmobilização, mobilização, desmobilizar
Moçambique: moçambicano
mochila: mochileiro, mochilão
moço: moça, moçada, mocidade, mocinho, remoçar, aeromoça
moda: modinha, modismo, modista
modelo: modelar, modelagem, modelação, modelador, modelista, remodelar, remodelação, supermodelo, aeromodelo
moderar: moderação, moderador
moderno: modernidade, modernismo, modernista, modernizar, modernização
modesto: modéstia
modificar: modificação, modificador
modo: modal, modalidade
módulo: modular, modulação
moeda: moedeiro, criptomoeda, moedinha, ?monetário
moer: moagem, moedor, moenda, moinho, remoer, moleiro, moído, ?mó
mofo: mofar
moinho: moleiro
moita: amoitar
mola: molejo, molinha
molde: moldar, moldagem, amoldar, ?moldura
moldura: emoldurar
mole: amolecer, moleza, molenga
molécula: molecular
moleque: moleca, molecada, molecagem
molestar: molestador
moletom: moleton
molhar: molhadela, ?molho
momento: momentâneo
monarca: monarquia, monárquico, monarquista
monetário: monetizar, monetização
monge: monja, monástico, monastério, ?mosteiro
Mongólia: mongol
monitor: monitorar, monitoração, monitoramento, monitoria, monitorizar, monitorização
monogamia: monogâmico
monopólio: monopolista, monopolizar
monótono: monotonia
monstro: monstruoso, monstruosidade, monstrengo
montanha: montanhismo, montanhista, montanhoso, montanhês, monte, montanha-russa, ?montês
montar: desmontar, desmontagem, desmonte, montador, montadora, montagem, montaria, remontar
monte: amontoar, montão, montículo, montinho, montês
monumento: monumental
moral: desmoralizar, moralidade, moralismo, moralista, moralizar, imoral, imoralidade, amoral
morango: morangueiro, moranguinho
morar: moradia, morada, morador
mórbido: morbidez
mordaça: amordaçar
morder: mordida, mordedor, mordedura, mordiscar
mordomo: ?mordomia
moreno: amorenado, morenice
morno: amornar
morte: morrer, morto, mortal, mortalidade, mortandade, mortífero, mortuário, imortal, imortalidade, imortalizar, ?mortalha, ?moribundo
mosaico: mosaicista
mosca: moscardo, mata-moscas, mosquinha, mosquedo, ?mosquito
Moscou: moscovita
mosquete: mosqueteiro, mosquetão
mosquito: mosquiteiro
mostarda: mostardeira
mostrar: amostra, mostra, mostrador, mostruário, amostragem, ?demonstrar
motel: moteleiro
motim: amotinar
motivo: desmotivar, motivar, motivação, motivacional, motivador
moto: mota, motocicleta, motoca, motoneta, motoboy, motociclismo, motociclista, motocross, motoqueiro, mototáxi, mototaxista
motor: motorizar, motorizado, motorização, motriz, bimotor, motosserra, ?motorista
mousse: musse
móvel: mobília, mobiliário, mobiliar, moveleiro, ?imóvel
mover: móvel, movimento, movimentar, movimentação, movediço, mobilidade, locomover, ?imóvel, ?remover, ?automóvel
muco: mucosa
muçulmano: muçulmana
mudar: mudança, muda, mutável, imutável, ?mutação
mudo: emudecer, mudez
mula: muar
mulher: mulherada, mulherão, mulherengo, mulherio
multa: multar
múltiplo: multiplicar, multiplicação, multiplicador, multiplicidade
múmia: mumificar, mumificação
mundo: mundial, mundano, submundo, mapa-múndi, múndi
munição: municiar, ?munir
município: municipal, municipalidade, munícipe, intermunicipal
murcho: murchar
murmúrio: murmurar
muro: muralha, mureta, murar, ?mural
murro: esmurrar
músculo: musculação, muscular, musculatura, musculoso
museu: museologia, museológico, museólogo
musgo: musgoso
música: músico, musical, musicalidade, musicista, musicar, musicoterapia
mutação: mutante, transmutação
mutilar: automutilação, mutilação

# Words with no relative, whatever they look like
maçaneta
Macapá
maçapão
maçarico
maço
magazine
magnata
magnólia
maia
maio
maiô
maionese
major
malária
mamba
mamute
manchete
mandacaru
mandarim
maneira
maneiro
manequim
mangá
manivela
manjar
manjericão
mansão
maracá
Maracanã
marajá
marcial
março
marechal
margarida
margarina
margarita
marimbondo
mariposa
marlim
marmota
marquise
marreco
martíni
mascote
masmorra
mastro
mate
matilha
matuto
mausoléu
Meca
mecha
medusa
membrana
menu
mercenário
merengue
mero
mesquita
meta
mexilhão
Miami
mico
micose
mingau
minuta
mirim
miss
míssil
missô
modem
moela
mogno
Moisés
molusco
montra
Montreal
moranga
morcego
mordaz
morgue
morro
morsa
mortadela
morteiro
mouse
muleta
Munique
musa
mustangue
mutum
