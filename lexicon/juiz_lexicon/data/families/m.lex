format: 1
# Word families, letter M. A few words stand under a root of another letter.

[families]
maca: maqueiro
maçã: macieira
macaco: macacada, macaquice, macaquear, ?macacão
maçaneta
maçarico
macarrão: macarronada
machado: machadada, machadinha
macho: machão, machismo, machista, macheza
machucar: machucado, machucadura
macio: maciez, amaciar, amaciante
maço
maçom: maçonaria, maçônico
maconha: maconheiro
mácula: macular, imaculado
macumba: macumbeiro
madeira: madeireira, madeireiro, madeiramento, madeirite, amadeirado
madrinha: amadrinhar
madrugada: madrugar, madrugador
maduro: amadurecer, amadurecimento, maturidade, maturação, imaturo, imaturidade, ?prematuro
mãe: mamãe, materno, maternal, maternidade, ?madrasta, ?madrinha, ?matriarca
maestro: maestrina, ?maestria
máfia: mafioso
magia: mago, mágico, mágica
magistrado: magistratura
magnético: magnetismo, magneto, magnetizar, eletromagnético
magnífico: magnificência
mágoa: magoar
magro: magrelo, magreza, magricela, emagrecer, emagrecimento
maio
maiô
maionese
maior: maioria, maioridade, maioritário, majoritário, maioral
majestade: majestoso
mal: mau, maldade, maldoso, maléfico, malefício, malévolo, maligno, malvado, malvadeza, malfeitor, ?maltratar
mala: maleta, malote, maleiro, porta-malas
malabarismo: malabarista, malabares
malandro: malandragem, malandrice
malária
Malásia: malaio
maldição: maldito, amaldiçoar, maldizer
malha: malharia
malhar: malhação
malícia: malicioso
malte: maltado
Malta: maltês
maluco: maluquice, amalucado
mama: mamar, mamadeira, mamada, mamário, mamilo, mamífero, mamografia, amamentar, amamentação, desmamar
mamão: mamoeiro
mamona: mamoneira
mamute
mancha: manchar
manchete
manco: mancar, ?mancada
mandar: mando, mandamento, mandante, mandão, mandado, mandato, mandatário, desmando, mandachuva, ?comandar
mandarim
mandíbula: mandibular
mandioca: mandiocal, mandioquinha
maneira
maneiro
manejo: manejar, remanejar, remanejamento
manga: mangueira
mangá
mangaba: mangabeira
mangue: manguezal
manha: manhoso
manhã: amanhecer, ?amanhã, ?matinal
mania: maníaco
manifestar: manifestação, manifestante, manifesto
manipular: manipulação, manipulador
manjar
manjericão
mano: maninho
manobra: manobrar, manobrista
mansão
manso: mansidão, amansar
manto: manta
manteiga: manteigueira, amanteigado
manter: manutenção, mantenedor, ?mantimento
mão: manual, manusear, manuseio, mãozada, corrimão, contramão, ?manuscrito, ?manicure, ?manufatura
mapa: mapear, mapeamento, mapa-múndi
maquiar: maquiador, maquiagem, maquilhagem, maquilhar, demaquilante
máquina: maquinário, maquinaria, maquinista, maquininha, ?maquinar
mar: marinho, marinha, marinheiro, marítimo, marujo, maré, maresia, maremoto, marina, submarino, ultramar, beira-mar, ?marola, ?marisco
maracujá: maracujazeiro
Marajó: marajoara
Maranhão: maranhense
maratona: maratonista, maratonar
maravilha: maravilhoso, maravilhar
marca: marcar, marcação, marcador, marcante, marco, demarcar, desmarcar, remarcar, logomarca
marceneiro: marcenaria
marcha: marchar, marchinha
marcial
março
marechal
marfim: marfinense
margarida
margarina
margem: margear, marginal
marginal: marginalidade, marginalizar, marginalização
marido: marital
marimbondo
mariposa
marisco: mariscada, marisqueiro, mariscar
marketing: marqueteiro
marmelo: marmelada, marmeleiro
marmita: marmiteiro, marmitex
mármore: marmoraria, marmorista, marmóreo
marmota
marquês: marquesa
marquise
marreco
marreta: marretada, marretar
Marrocos: marroquino
marrom: amarronzado
Marte: marciano
martelo: martelar, martelada, martelete
mártir: martírio, martirizar
marxismo: marxista
mascar
máscara: mascarar, mascarado, desmascarar
mascote
masculino: masculinidade, másculo
masoquismo: masoquista, sadomasoquismo
massa: massinha, massudo, ?amassar, ?massivo, ?maciço, ?argamassa
massacre: massacrar
massagem: massagear, massagista, massageador, massoterapeuta, hidromassagem
mastigar: mastigação
mastro
masturbar: masturbação
matar: matador, matadouro, matança, mata-mata
mate
matemática: matemático
matéria: material, materialidade, materialismo, materialista, materializar, materialização, imaterial, matéria-prima
matilha
matinal: matutino, matinê
mato: mata, matagal, mateiro, desmatar, desmatamento
matrícula: matricular, rematrícula
matrimônio: matrimonial
matriz: matricial
maxila: maxilar
máximo: máxima, maximizar, maximização
mecânica: mecânico, mecanismo, mecanizar, mecanização, mecatrônica
mecha
medieval: medievo
medalha: medalhão, medalhista
mediar: mediação, mediador, intermediar
médico: medicina, medicinal, medicar, medicação, medicamento, paramédico, biomédico, biomedicina
médio: média, mediano, medial, ?meio
medíocre: mediocridade
medir: medida, medição, medidor, desmedido, ?mensurar
meditar: meditação, meditativo
médium: mediunidade, mediúnico
medo: medonho, medroso, amedrontar
medula: medular
medusa
meia: meião, meia-calça
meigo: meiguice
meio: meia, meados, ?metade
mel: melado, melaço, meloso, melar, melífero
melancia
melancolia: melancólico
melão: meloeiro
meleca: melecar, melequento
melhor: melhorar, melhora, melhoramento, melhoria
melodia: melódico, melodioso
membro: desmembrar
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
mentira: mentir, mentiroso, desmentir
mentor: mentoria
mercado: mercadão, mercador, mercadoria, mercante, mercantil, mercadológico, supermercado, hipermercado, minimercado
mercearia: merceeiro
mercenário
merecer: merecedor, merecimento, desmerecer, ?mérito
mérito: meritocracia, meritório, demérito
merenda: merendar, merendeira
mergulho: mergulhar, mergulhador, mergulhão
mês: mensal, mensalidade, mensalão, mensalista, mesada, mesversário, ?bimestre, ?trimestre, ?semestre
mesa: mesário, mesa-tenista, ?sobremesa
mescla: mesclar
mesmo: mesmice
mesquinho: mesquinharia, mesquinhez
mesquita
messias: messiânico
mestiço: mestiçagem
mestre: mestrado, mestrando, mestria, contramestre, ?amestrar
meta
metabolismo: metabólico, metabolizar
metáfora: metafórico
metal: metálico, metalizado, metalurgia, metalúrgico, metaleiro
meteoro: meteorito, meteórico
meteorologia: meteorológico, meteorologista
meter: metido, ?intrometer
método: metódico, metodologia, metodológico, ?metodista
metralhar: metralha, metralhadora
metro: metragem, métrico, métrica, metrologia, centímetro, milímetro, quilômetro
metrô: metroviário, metropolitano
metrópole: metropolitano
mexer: mexida, remexer, remelexo
mexerica: mexeriqueira
México: mexicano
mexilhão
miar: miau, miado
mico
micose
micróbio: microbiano, microbiologia
microfone: microfonia
microscópio: microscopia, microscópico
mídia: midiático, multimídia
migalha: esmigalhar
migrar: migração, migrante, migratório, imigrar, imigração, imigrante, emigrar, emigração, emigrante
mijo: mijar, mijão
mil: milhar, milésimo, milheiro, milênio, ?milhão
milagre: milagroso, milagreiro, miraculoso
Milão: milanês
milênio: milenar
milha: milhagem
milhão: milionário, multimilionário, milionésimo
milho: milharal
milícia: miliciano
militante: militância, militar
militar: militarismo, militarista, militarizar, militarização, paramilitar
mímica: mímico
mimo: mimar, mimoso
mina: minar, mineiro, minerar, mineração, minerador, mineradora, minério, mineral
minhoca: minhocário, minhocão
mínimo: minimizar, minimização, minimalismo, minimalista
mini: miniatura
ministro: ministério, ministerial, primeiro-ministro
ministrar: ministração
minúcia: minucioso
minuta
minuto: minutagem
miolo: desmiolado
míope: miopia
mira: mirar, mirante, miradouro, ?miragem
miséria: miserável, mísero
misericórdia: misericordioso
misoginia: misógino
missa: missal
missão: missionário
míssil
mistério: misterioso
místico: misticismo
mistura: misturar, misturador, misto
mitigar: mitigação
mito: mítico, mitologia, mitológico, mitificar
miúdo: miudeza, esmiuçar
mobilizar: mobilização, desmobilizar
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
moeda: moedeiro, criptomoeda, ?monetário
moela
moer: moagem, moedor, moenda, moinho, remoer, mó
mofo: mofar
mola
molde: moldar, moldagem, amoldar, ?moldura
moldura: emoldurar
mole: moleza, molenga, amolecer
molécula: molecular
moleque: moleca, molecada, molecagem
molestar: molestador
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
montanha: montanhismo, montanhista, montanhoso, montanhês, monte, montanha-russa
montar: montador, montadora, montagem, montaria, desmontar, desmonte, remontar
monte: montão, montículo, amontoar
monumento: monumental
moral: moralidade, moralismo, moralista, moralizar, imoral, imoralidade, amoral, desmoralizar
moranga
morango: morangueiro
morar: moradia, morada, morador
mórbido: morbidez
morcego
mordaça: amordaçar
morder: mordida, mordedor, mordedura, mordiscar
mordomo: ?mordomia
moreno: amorenado, morenice
morno: amornar
morro
morsa
mortadela
morte: morrer, morto, mortal, mortalidade, mortalha, mortandade, mortífero, mortuário, imortal, imortalidade, imortalizar, ?moribundo
morteiro
mosca: moscardo, mata-moscas, ?mosquito
mosquito: mosquiteiro
Moscou: moscovita
mosquete: mosqueteiro, mosquetão
mostarda
mostrar: mostra, mostrador, mostruário, amostra, ?demonstrar, amostragem
motim: amotinar
motivo: motivar, motivação, motivacional, motivador, desmotivar
moto: mota, motocicleta, motoca, motoneta, motoboy, motociclismo, motociclista, motocross, motoqueiro, mototáxi, mototaxista
motor: motorizar, motorizado, motorização, motriz, bimotor, motosserra, ?motorista
móvel: mobília, mobiliário, mobiliar, moveleiro
mover: móvel, movimento, movimentar, movimentação, movediço, mobilidade, imóvel, locomover, ?remover, ?automóvel
muco: mucosa
mudar: mudança, muda, mutável, imutável, ?mutação
mudo: mudez, emudecer
mula: muar
muleta
mulher: mulherada, mulherão, mulherengo, mulherio
multa: multar
múltiplo: multiplicar, multiplicação, multiplicador, multiplicidade
múmia: mumificar, mumificação
mundo: mundial, mundano, submundo, mapa-múndi
munição: municiar, ?munir
município: municipal, municipalidade, munícipe, intermunicipal
murcho: murchar
murmúrio: murmurar
muro: mural, muralha, mureta, murar
murro: esmurrar
musa
músculo: musculação, muscular, musculatura, musculoso
museu: museologia, museológico, museólogo
musgo: musgoso
música: músico, musical, musicalidade, musicista, musicar, musicoterapia
mutação: mutante, transmutação
mutilar: mutilação
