format: 1
# Word families whose root starts with L.

[families]
lã: lanoso, lanífero, lanifício, lanolina
lábio: labial, ?lábia
labirinto: labiríntico, labirintite
laboratório: laboratorial, lab
labuta: labutar
laço: enlaçar, entrelaçar, entrelaçamento, laçar, laçada, laçarote, enlace
lacrar: lacração
lacre: lacrar
lado: bilateral, colateral, lateral, ladear, unilateral, multilateral, quadrilátero
ladrão: ladra, ladroagem, ?latrocínio
ladrilho: ladrilhar, ladrilheiro
lagarto: lagartixa, ?lagarta
lago: lagoa, laguna, lacustre, ?alagar
lagosta: lagostim, lagosteiro
lágrima: lacrimejar, lacrimal, lacrimogêneo, lacrimoso
laje: lajota, lajedo
lama: enlamear, lamaçal, lamacento, lameiro, para-lama
lamber: lambida, lambidela, ?lambuzar
lamento: lamentar, lamentação, lamentável
lâmina: laminar, laminado, laminação
lâmpada: ?lamparina, ?lampião
lampejo: lampejar
lança: lanceiro, ?lançar
lançar: lançador, lançamento, lance, relançar, relançamento
lanche: lanchar, lancheira, lanchonete, lancheria, lanchinho
lanterna: lanterninha, ?lanterneiro
lapidar: lapidação, lapidador
lápide: ?lapidar
lápis: lapiseira
lar: ?lareira
laranja: alaranjado, laranjal, laranjeira, laranjada
largar: largada
largo: alargar, alargamento, alargador, largura, largueza
laringe: laringite, otorrinolaringologista
larva: larval, larvicida
lasca: lascar
lástima: lastimar, lastimável
lata: enlatar, enlatado, latão, lataria, latinha, vira-lata
latente: latência
latifúndio: latifundiário
latim: latino
latir: latido
lavar: lavabo, lavadeira, lavador, lavadora, lavagem, lavanderia, lavandaria, lavatório, lavável, lava-louças, lava-jato
lavrar: lavra, lavrador, lavoura
leal: desleal, deslealdade, lealdade
leão: leoa, leonino, leãozinho
lebre: lebrão
legenda: legendar, legendagem
legião: legionário
legítimo: legitimar, legitimação, legitimidade, ilegítimo, ilegitimidade
legume: leguminosa
lei: legal, legalidade, legalista, legalizar, legalização, ilegal, ilegalidade, legislar, legislação, legislador, legislativo, legislatura
leilão: leiloar, leiloeiro
leitão: leitoa
leite: aleitamento, leiteiro, leiteira, leiteria, leitoso, lácteo, lactose, lactação, lactante, laticínio, leitinho
lembrar: lembrança, lembrancinha, lembrete, relembrar
lenda: lendário, legendário
lenha: lenhador, lenhoso, lenho
lento: lentidão
lepra: leproso
ler: leitor, leitura, legível, ilegível, reler, releitura
lerdo: lerdeza
lesão: lesar, lesionar, ileso
lésbica: lésbico, lesbianismo
leste: ?nordeste, ?sudeste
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
liberal: liberalismo, liberalidade, liberalização, neoliberal, neoliberalismo, ?liberdade
libertino: libertinagem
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
ligar: coligação, desligar, desligamento, liga, ligação, ligadura, ligamento, religar, interligar, interligação
ligeiro: ligeireza, ligeirinho
lilás: lilá
lima: limeira
limão: limoeiro, limonada, limoal, limãozinho
limar: lima, limalha
limite: delimitar, delimitação, limitar, limitação, limitante, limitador, limítrofe, ilimitado
limpo: limpar, limpador, limpeza, límpido, limpidez
limusine: limousine
linchar: linchamento
lindo: lindeza
linfa: linfático, linfoma, linfonodo
língua: bilíngue, linguagem, linguajar, lingual, linguista, linguística, linguístico, linguarudo, lingueta, multilíngue, linguinha, ?linguado
linha: alinhar, alinhamento, alinho, linear, linearidade, sublinhar, entrelinha, delinear, ?alinhavar, ?linhagem
linho: linhaça
lipoaspiração: lipo
liquidar: liquidação, ?liquidez
líquido: liquefazer, liquefeito, liquidez, liquidificar, liquidificador, liquidificadora
lira: ?lírico
lírico: lirismo
Lisboa: lisboeta
liso: alisar, alisamento, alisador, lisura
lista: listar, listagem, ?alistar, ?alistamento
listra: listrado
literatura: literário, literato, ?literal
litígio: litigante, litigância, litigioso
litoral: litorâneo
litro: litrão, mililitro
Lituânia: lituano
liturgia: litúrgico
livre: livrar, livramento, liberdade, libertar, libertação, libertador, libertário, liberto, liberar, liberação, ?liberal
livro: livraria, livreiro, livreto, livrete, audiolivro
lixa: lixar, lixadeira
lixo: lixão, lixeira, lixeiro
lobby: lobista
lobo: lobisomem, lupino, loba, lobinho, lobão
local: alocar, alocação, localidade, localizar, localização, localizador
locar: locação, locadora, locador, locatário
locomover: locomoção, locomotor, ?locomotiva
locução: locutor
lodo: lodaçal, lodoso
lógica: lógico, ilógico
logística: logístico
logotipo: logo, logomarca
loiro: louro, aloirado, alourado
loja: lojista, sobreloja, lojinha, lojão
lombo: lombar, lombinho, lomba, ?lombada
Londres: londrino
longe: longínquo, lonjura
longevo: longevidade
longitude: longitudinal
longo: alongar, alongamento, prolongar, prolongamento, longa-metragem
lorde: lord, milorde
lotar: lotação, superlotação, superlotar
lote: lotear, loteamento
loteria: lotaria, lotérica, lotérico, loto
louça: lava-louças, loiça, louceiro
louco: enlouquecer, loucura, tresloucado
louro: loureiro
louvar: louvor, louvável, louvação
lua: enluarado, luar, lunar, luau, ?lunático, ?aluado
lubrificar: lubrificação, lubrificante
lúcido: lucidez
lucro: lucrar, lucrativo, lucratividade
lugar: lugarejo
lume: ?luminoso, ?luminária, ?vaga-lume
luso: lusitano, lusíada, lusófono, lusofonia
lustrar: lustro, lustroso, lustra-móveis
luta: lutar, lutador
luto: enlutado
luva: enluvado, luvinha, luveiro
luxar: luxação
luxo: luxuoso
luxúria: luxurioso
luz: luzir, reluzir, reluzente, luzeiro, contraluz, luminoso, luminosidade, luminária, iluminar, iluminação, luzinha

# Words with no relative, whatever they look like
labrador
lacraia
ladainha
ladeira
ladrar
lambada
lambari
lambreta
lancha
lapela
laptop
laquê
lasanha
laser
latrina
lauda
laudo
lava
lavanda
lazer
legista
lego
légua
leito
lema
leme
lêmure
lenço
lençol
lente
lentilha
leopardo
leque
lesma
lesmento
Lesoto
leviatã
lhama
lichia
limo
lince
lingerie
linguiça
lírio
loção
lombriga
lona
Londrina
lontra
lótus
lousa
lula
luneta
lupa
lustre
