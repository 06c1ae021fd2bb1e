format: 1
# Word families, letter L. A few words stand under a root of another letter.

[families]
lã: lanoso, lanífero, lanifício, lanolina
lábio: labial, ?lábia
labirinto: labiríntico, labirintite
laboratório: laboratorial
labuta: labutar
laço: laçar, laçada, laçarote, enlaçar, enlace, entrelaçar
lacre: lacrar, lacração
lacraia
labrador
ladainha
ladeira
lado: lateral, ladear, unilateral, bilateral, multilateral, quadrilátero
ladrão: ladra, ladroagem, ?latrocínio
ladrar
ladrilho: ladrilhar, ladrilheiro
lagarta
lagarto: lagartixa
lago: lagoa, laguna, lacustre, ?alagar
lagosta: lagostim, lagosteiro
lágrima: lacrimejar, lacrimal, lacrimogêneo, lacrimoso
laje: lajota, lajedo
lama: lamaçal, lamacento, lameiro, enlamear, para-lama
lambada
lambari
lamber: lambida, lambidela, ?lambuzar
lambreta
lamento: lamentar, lamentação, lamentável
lâmina: laminar, laminado, laminação
lâmpada: ?lamparina, ?lampião
lampejo: lampejar
lança: lanceiro, ?lançar
lançar: lançador, lançamento, lance, relançar, relançamento
lancha
lanche: lanchar, lancheira, lanchonete, lancheria
lanterna: lanterninha, ?lanterneiro
lapela
lapidar: lapidação, lapidador
lápide
lápis: lapiseira
lar: ?lareira
laranja: laranjal, laranjeira, laranjada, alaranjado
largar: largada
largo: largura, alargar, alargamento, alargador, largueza
laringe: laringite, otorrinolaringologista
larva: larval, larvicida
lasca: lascar
lástima: lastimar, lastimável
lata: latão, lataria, latinha, enlatar, enlatado, vira-lata
latente: latência
latifúndio: latifundiário
latim: latino
latir: latido
latrina
lauda
laudo
lava
lavanda
lavar: lavabo, lavadeira, lavador, lavadora, lavagem, lavanderia, lavandaria, lavatório, lavável, lava-louças, lava-jato
lavrar: lavra, lavrador, lavoura
leal: lealdade, desleal, deslealdade
leão: leoa, leonino
lebre: lebrão
legenda: legendar, legendagem
legião: legionário
legítimo: legitimar, legitimação, legitimidade, ilegítimo, ilegitimidade
legume: leguminosa
lei: legal, legalidade, legalista, legalizar, legalização, ilegal, ilegalidade, legislar, legislação, legislador, legislativo, legislatura
legista
leilão: leiloar, leiloeiro
leitão: leitoa
leite: leiteiro, leiteira, leiteria, leitoso, lácteo, lactose, lactação, lactante, laticínio, aleitamento
leito
lema
lembrar: lembrança, lembrancinha, lembrete, relembrar
leme
lenço
lençol
lenda: lendário, legendário
lenha: lenhador, lenhoso, lenho
lente
lentilha
lento: lentidão
leopardo
lepra: leproso
ler: leitor, leitura, legível, ilegível, reler, releitura
lerdo: lerdeza
lesão: lesar, lesionar, ileso
lésbica: lésbico, lesbianismo
letal: letalidade
letra: letreiro, letrista, letrado, iletrado, letramento, soletrar
levantar: levantador, levantamento, levante
levar: leva
leve: leveza
levedura: levedo, levedar
leviano: leviandade
levitar: levitação
léxico: lexical
Líbano: libanês
Líbia: líbio
libido: libidinoso
libra: libriano
lição: ?lecionar
licença: licenciar, licenciamento, licenciatura
licitar: licitação
lícito: ilícito
licor: licoreira, licoroso
lidar: lida
líder: liderança, liderar
ligar: liga, ligação, ligadura, ligamento, desligar, desligamento, religar, interligar, interligação, coligação
ligeiro: ligeireza
lima: limeira, limar, limalha
limão: limoeiro, limonada
limite: limitar, limitação, limitante, limitador, limítrofe, ilimitado, delimitar
limo
limpo: limpar, limpador, limpeza, límpido, limpidez
linchar: linchamento
lindo: lindeza
linfa: linfático, linfoma, linfonodo
língua: linguagem, linguajar, lingual, linguista, linguística, linguístico, linguarudo, lingueta, bilíngue, multilíngue
linguado
linguiça
linha: linear, linearidade, alinhar, alinhamento, sublinhar, entrelinha, delinear, ?linhagem, ?alinhavar
linho: linhaça
lipoaspiração: lipo
liquidar: liquidação, ?liquidez
líquido: liquefazer, liquefeito, liquidez, liquidificar, liquidificador
lira: ?lírico
lírico: lirismo
lírio
Lisboa: lisboeta
liso: alisar, alisamento, lisura
lista: listar, listagem, ?alistar
listra: listrado
literatura: literário, literato, ?literal
litígio: litigante, litigância, litigioso
litoral: litorâneo
litro: litrão, mililitro
Lituânia: lituano
liturgia: litúrgico
livre: livrar, livramento, liberdade, libertar, libertação, libertador, libertário, liberto, liberar, liberação, ?liberal
liberal: liberalismo, liberalidade, liberalização, neoliberal, neoliberalismo, ?liberdade
libertino: libertinagem
livro: livraria, livreiro, livreto, livrete, audiolivro
lixa: lixar, lixadeira
lixo: lixão, lixeira, lixeiro
lobby: lobista
lobo: lobisomem, lupino
local: localidade, localizar, localização, localizador
locar: locação, locadora, locador, locatário
loção
locomover: locomoção, locomotor, ?locomotiva
locução: locutor
lodo: lodaçal, lodoso
lógica: lógico, ilógico
logística: logístico
logotipo: logo, logomarca
loiro: louro, aloirado, alourado
loja: lojista, sobreloja
lombo: lombar, ?lombada
lombriga
lona
Londres: londrino
longe: longínquo, lonjura
longevo: longevidade
longitude: longitudinal
longo: alongar, alongamento, prolongar, prolongamento, longa-metragem
lotar: lotação, superlotação, superlotar
lote: lotear, loteamento
loteria: lotaria, lotérica, lotérico, loto
louça: lava-louças
louco: loucura, enlouquecer, tresloucado
louro: loureiro
lousa
louvar: louvor, louvável, louvação
lua: luar, lunar, luau, enluarado, ?lunático, ?aluado
lubrificar: lubrificação, lubrificante
lúcido: lucidez
lucro: lucrar, lucrativo, lucratividade
lugar: lugarejo
lula
luneta
lupa
luso: lusitano, lusíada, lusófono, lusofonia
lustre
lustrar: lustro, lustroso, lustra-móveis
luta: lutar, lutador
luto: enlutado
luva: enluvado
luxar: luxação
luxo: luxuoso
luxúria: luxurioso
luz: luzir, reluzir, reluzente, luzeiro, contraluz, luminoso, luminosidade, luminária, iluminar, iluminação
