format: 2
# Words that many use for these foods and drinks, though they are not strictly the same; and some further names.

[gastronomia]
# Breads and pasta
+pão francês | near: pão, pãozinho, filão
+baguete | near: filão
+filão | near: bisnaga
+pão de forma | near: pão de sanduíche
+pão de queijo | near: chipa, biscoito de queijo
+pão doce | near: rosca
+pão na chapa | near: pão com manteiga
+broa | near: pão de milho, bolo de fubá
+torrada | near: pão torrado, misto-quente
+chocotone | near: panetone
+espaguete | near: macarrão
+talharim | near: fettuccine, macarrão
+penne | near: macarrão
+macarrão | near: massa
+miojo | near: lámen, macarrão
+ravióli | near: capeletti
+canelone | near: rondelli
+panqueca | near: crepe
+waffle | near: wafer
+massa folhada | near: folhado
+macarrão à bolonhesa | near: bolonhesa, macarronada
+pizza | near: calabresa, muçarela, pepperoni
+pizza de calabresa | near: calabresa
+pizza de queijo | near: muçarela, pizza de muçarela
+calzone | near: fogazza, pizza fechada
+pão italiano | near: ciabatta
+pão de leite | near: bisnaguinha
+pão branco | near: pão de forma
+crouton | near: torrada
+rosquinha | near: rosca, sonho
+pão ázimo | near: hóstia
+pizza margherita | near: napolitana

# Dairy
+leite de vaca | near: leite
+leite integral, leite gordo | near: leite
+leite desnatado | near: leite semidesnatado
+leite fermentado | near: iogurte
+manteiga | near: margarina
+manteiga de garrafa | near: manteiga clarificada
+iogurte | near: coalhada, bebida láctea
+Danone | near: iogurte
+coalhada | near: kefir
+requeijão | near: cream cheese
+catupiry | near: requeijão
+parmesão | near: queijo ralado
+gorgonzola | near: roquefort, queijo azul
+ricota | near: cottage, queijo branco
+queijo minas | near: queijo branco
+brie | near: camembert
+Philadelphia | near: cream cheese
+muçarela de búfala | near: burrata
+nata | near: creme, creme de leite
+Yakult | near: leite fermentado
+emmental | near: queijo suíço
+queijo coalho | near: queijo assado

# Dishes
+sopa | near: creme
+caldo | near: sopa
+canja | near: sopa, caldo de galinha
+caldo de feijão | near: sopa de feijão
+sopa de legumes | near: minestrone
+sopa de abóbora | near: caldo de abóbora
+sopa de ervilha | near: caldo de ervilha
+mingau | near: papinha, creme
+mingau de aveia | near: mingau
+salada de batata | near: maionese, salada russa
+salpicão | near: salada de frango
+purê de batata | near: purê
+farofa | near: farinha
+pirão | near: angu
+polenta | near: angu
+estrogonofe de frango | near: estrogonofe, fricassê
+picadinho | near: ensopado, carne picada
+tutu | near: virado
+feijão-tropeiro | near: virado
+baião de dois | near: rubacão
+acarajé | near: abará
+moqueca | near: peixada
+peixada | near: caldeirada
+cuscuz paulista | near: cuscuz
+galinhada | near: arroz com frango
+buchada | near: dobradinha
+dobradinha | near: bucho
+sarapatel | near: sarrabulho
+bacalhoada | near: bacalhau
+caviar | near: ova
+sardinha em lata | near: sardinha
+aliche | near: anchova
+camarão empanado | near: camarão frito
+arroz carreteiro | near: maria-isabel
+mexido | near: revirado
+arroz de forno | near: arroz gratinado
+tapioca | near: goma
+sushi | near: sashimi
+yakisoba | near: macarrão chinês
+kebab | near: shawarma, churrasco grego
+taco | near: tortilha
+burrito | near: wrap
+nacho | near: Doritos
+steak tartare | near: carne crua
+escargot | near: caracol
+kafta | near: espetinho
+guioza | near: dumpling
+tempurá | near: empanado

# Drinks
+água mineral | near: água
+água com gás | near: soda
+Coca-Cola | near: refrigerante
+soda | near: Sprite
+Gatorade | near: isotônico
+Tang | near: suco em pó, refresco
+vitamina | near: batida, shake
+milk-shake | near: shake, frapê
+achocolatado | near: chocolate em pó, chocolate quente
+chocolate quente | near: chocolate, leite com chocolate, cacau
+cajuína | near: suco de caju
+pingado | near: café com leite
+galão | near: café com leite
+café expresso | near: café
+café preto | near: café
+cappuccino | near: mocaccino
+chá de hortelã | near: hortelã
+chá gelado | near: mate
+chimarrão | near: mate, tereré, erva-mate
+tereré | near: mate
+mate | near: erva-mate
+chá de ervas | near: chá
+bebida alcoólica | near: bebida
+chope | near: cerveja
+champanhe | near: espumante, prosecco, sidra, frisante
+espumante | near: frisante, sidra
+cava | near: espumante, champanhe
+vinho quente | near: quentão
+vermute | near: martíni
+bourbon | near: uísque
+gim | near: genebra
+gim-tônica | near: gim
+cachaça | near: cana
+grapa | near: aguardente
+sangria | near: ponche, clericot
+refresco | near: suco
+néctar | near: suco
+smoothie | near: vitamina
+Nescau | near: achocolatado, Toddy
+Toddynho | near: achocolatado
+latte | near: café com leite
+Nescafé | near: café solúvel
+matcha | near: chá verde
+caipiroska | near: caipirinha
+batida | near: coquetel
+prosecco | near: espumante
+leite com chocolate | near: achocolatado
+chá preto | near: chá
+conhaque | near: aguardente
+caldo de cana, suco de cana
+suco de laranja, sumo de laranja
+suco de uva, sumo de uva
+suco de maçã, sumo de maçã
+suco de abacaxi, sumo de ananás
+suco de maracujá, sumo de maracujá
+suco de pêssego, sumo de pêssego

# Fruits and nuts
+amora | near: framboesa
+ameixa | near: nêspera
+cajá | near: seriguela, cajarana
+fruta-do-conde | near: atemoia, araticum
+laranja | near: tangerina
+laranja-lima | near: lima, laranja
+lima | near: limão
+clementina | near: tangerina
+toranja | near: pomelo
+nectarina | near: pêssego
+jambo | near: jamelão
+banana-nanica | near: banana
+coco verde | near: coco
+fruta seca | near: fruta cristalizada, oleaginosa
+castanha | near: noz
+castanha-de-caju | near: castanha
+castanha-do-pará | near: castanha
+castanha portuguesa | near: castanha
+noz-pecã | near: noz
+semente | near: grão, caroço
+cacau | near: chocolate em pó, chocolate
+açaí | near: juçara
+açaí na tigela | near: açaí
+goiaba | near: araçá
+groselha | near: cassis

# Meals
+prato | near: comida, refeição, receita
+café da manhã | near: café
+jantar | near: ceia
+ceia de Natal | near: ceia
+ceia de Ano-Novo | near: ceia
+café da tarde | near: café, chá da tarde, lanche
+merenda escolar | near: merenda
+banquete | near: bufê
+bufê | near: self-service
+marmita | near: prato feito
+prato feito | near: prato executivo, prato do dia
+entrada | near: aperitivo
+petisco | near: porção, quitute, iguaria
+quitute | near: iguaria, guloseima
+couvert | near: aperitivo, entrada
+tapas | near: petisco
+fast-food | near: junk food, lanche
+enlatado | near: conserva
+ensopado | near: cozido, refogado
+ração de cachorro | near: ração
+Pedigree | near: ração
+whey protein | near: suplemento, proteína
+comida saudável | near: comida natural, comida fitness
+fatia | near: pedaço, posta, lasca
+casca | near: pele
+talo | near: caule
+miolo de pão | near: miolo
+refeição | near: comida
+antepasto | near: entrada
+farelo (de pão) | near: migalha
+rodela | near: fatia
+crosta | near: casca
+comida vegana | near: comida vegetariana
+suplemento | near: vitamina

# Meats and eggs
+carne bovina | near: carne, carne vermelha, bife
+carne moída | near: guisado
+carne-seca | near: carne de sol
+carne assada | near: carne de panela, rosbife, assado
+carne de panela | near: carne cozida, ensopado
+filé-mignon | near: filé
+contrafilé | near: entrecôte
+costelinha | near: costela
+costela de boi | near: costela
+cordeiro | near: carneiro, ovelha
+cabrito | near: cabra
+leitão | near: porco
+leitão à pururuca | near: leitão
+bacon | near: toucinho, panceta
+toucinho | near: torresmo, panceta
+torresmo | near: panceta
+almôndega | near: bolinho de carne
+churrasco | near: carne assada, assado
+espetinho | near: churrasco, brochete
+medalhão | near: tornedor
+bucho | near: tripa, estômago
+miolo | near: cérebro
+foie gras | near: patê
+galeto | near: frango, frango assado
+frango a passarinho | near: frango frito
+peito de frango | near: filé de frango, peito
+coxa de frango | near: sobrecoxa, coxinha
+tulipa | near: asa de frango
+chester | near: peru, frango
+nugget | near: empanado, frango empanado
+frango grelhado | near: filé de frango
+peru de Natal | near: peru
+embutido | near: frios
+linguiça | near: salsicha, salsichão
+calabresa | near: linguiça
+paio | near: linguiça
+salsichão | near: salsicha
+presunto | near: apresuntado
+presunto cru | near: presunto
+tender | near: presunto
+salame | near: copa
+pepperoni | near: calabresa, salame
+chouriço | near: morcela, linguiça
+tábua de frios | near: frios
+ovo mexido | near: omelete
+omelete | near: tortilha
+clara em neve, clara em castelo | near: merengue
+lombo assado | near: lombo
+pernil assado | near: pernil
+Spam | near: apresuntado, carne enlatada
+carne desfiada | near: carne louca
+filé | near: bife
+bisteca | near: bife
+pururuca | near: torresmo
+polpetone | near: almôndega
+fritada | near: omelete
+tutano | near: medula
+tripa | near: intestino
+vitela | near: bezerro, novilho
+pernil | near: presunto
+frango caipira, frango do campo

# Seasonings
+especiaria | near: tempero
+erva | near: tempero
+sal marinho | near: sal
+pimenta-do-reino | near: pimenta
+pimenta-malagueta | near: pimenta, chili, dedo-de-moça
+anis | near: erva-doce
+cheiro-verde | near: salsa, cebolinha, coentro
+salsa | near: coentro
+colorau | near: urucum, páprica
+manjericão | near: alfavaca
+manjerona | near: orégano
+erva-cidreira | near: capim-limão
+canela em pau | near: canela
+essência de baunilha | near: baunilha
+caldo em cubo | near: caldo de galinha, caldo de carne
+raiz-forte | near: wasabi
+molho de tomate | near: polpa de tomate
+molho de pimenta | near: pimenta
+bolonhesa | near: ragu
+patê | near: pasta
+molho de alho | near: aioli, maionese de alho
+óleo de soja | near: óleo
+banha | near: sebo, toucinho, gordura
+açúcar mascavo | near: demerara, rapadura
+melado | near: mel
+xarope | near: calda
+farinha de trigo | near: farinha, trigo
+farinha de mandioca | near: farinha
+fubá | near: farinha de milho, flocão
+amido de milho | near: amido
+polvilho | near: goma, fécula, tapioca, amido
+fermento químico | near: fermento, bicarbonato
+fermento biológico | near: fermento
+cubo de gelo | near: gelo
+torrão de açúcar | near: cubo de açúcar
+glicose | near: açúcar
+essência | near: extrato, aroma
+mistura para bolo | near: massa de bolo
+cúrcuma | near: açafrão
+anis-estrelado | near: anis
+extrato de tomate | near: molho de tomate, polpa de tomate
+Tabasco | near: molho de pimenta
+azeite | near: óleo
+sebo | near: gordura
+panko | near: farinha de rosca
+fécula | near: amido
+calda | near: cobertura
+açúcar de confeiteiro, açúcar em pó
+capim-limão, erva-príncipe

# Snacks
+sanduíche | near: lanche
+hambúrguer | near: sanduíche, lanche
+x-burguer | near: hambúrguer
+x-salada | near: hambúrguer
+x-bacon | near: hambúrguer
+x-tudo | near: hambúrguer, podrão
+cachorro-quente | near: pão com salsicha
+misto-quente | near: bauru, queijo-quente, tostex
+queijo-quente | near: sanduíche de queijo
+empada | near: empadão, torta
+empadão | near: torta salgada, torta de frango, torta
+quiche | near: torta, torta salgada
+torta salgada | near: torta
+empanada | near: pastel de forno
+croquete | near: bolinho de carne
+enroladinho de salsicha | near: enroladinho
+joelho | near: enroladinho
+batata chips | near: batata frita, salgadinho
+batata recheada | near: batata assada
+isca de peixe | near: peixe frito
+torta | near: bolo
+Cheetos | near: salgadinho
+anéis de cebola, aros de cebola

# Sweets
+docinho | near: doce
+beijinho | near: docinho de coco
+cocada | near: doce de coco, quebra-queixo
+paçoca | near: doce de amendoim
+pé de moleque | near: doce de amendoim, pé de moça
+maria-mole | near: marshmallow
+canjica | near: curau
+curau | near: mingau de milho
+donut | near: rosquinha, sonho, rosca
+pudim | near: manjar
+pudim de leite | near: pudim
+mousse | near: creme
+geleia | near: compota, doce
+glacê | near: pasta americana, merengue, cobertura
+chantili | near: creme de leite, nata
+granulado | near: confeito
+Nutella | near: creme de avelã
+bomba | near: carolina, profiterole
+profiterole | near: carolina
+torrone | near: nougat
+strudel | near: torta de maçã
+bolo de fubá | near: bolo de milho
+bolo de rolo | near: rocambole
+cupcake | near: muffin, bolinho
+muffin | near: bolinho
+cookie | near: biscoito
+biscoito de polvilho | near: polvilho
+cream cracker | near: bolacha salgada
+bombom | near: chocolate
+trufa | near: bombom
+barra de chocolate | near: chocolate
+chocolate ao leite | near: chocolate
+chocolate amargo | near: chocolate meio amargo
+chocolate em pó | near: Nescau
+caixa de bombom | near: bombom
+pastilha | near: bala, chiclete
+jujuba | near: goma, bala de gelatina
+ursinho de goma | near: jujuba
+Trident | near: chiclete
+picolé | near: sorvete
+sacolé | near: picolé
+gelato | near: sorvete
+sorbet | near: sorvete
+casquinha | near: sorvete, cone
+sobremesa | near: doce
+quindão | near: quindim
+flã | near: pudim
+bala de caramelo | near: caramelo
+nega maluca | near: bolo de chocolate
+algodão-doce, algodão de açúcar
+maçã do amor, maçã caramelizada
+sorvete de chocolate, gelado de chocolate
+sorvete de morango, gelado de morango
+sorvete de baunilha, gelado de baunilha
+bolo de aniversário, bolo de anos
+torta de maçã, tarte de maçã
+torta de limão, tarte de limão
+torta de morango, tarte de morango
+doce de abóbora, doce de jerimum

# Vegetables and grains
+legume | near: verdura, vegetal
+verdura | near: vegetal, folha
+tubérculo | near: raiz
+moranga | near: abóbora
+cará | near: inhame
+taro | near: inhame
+chicória | near: escarola, almeirão, endívia
+escarola | near: endívia
+kale | near: couve
+champignon | near: cogumelo
+shitake | near: shimeji
+broto de feijão | near: broto
+dente de alho | near: alho
+milho verde | near: milho, espiga de milho
+espiga de milho | near: milho, sabugo
+arroz branco | near: arroz
+feijão-carioca | near: feijão
+feijão-fradinho | near: feijão-de-corda
+cereal matinal | near: cereal, granola
+Sucrilhos | near: cereal, cereal matinal
+granola | near: muesli
+malte | near: cevada
+proteína de soja | near: soja
+vagem | near: feijão-verde
+nori | near: alga
+pepino em conserva | near: picles
+cereal | near: grão
