format: 2
# Where tables argue over objects: words that many use for a concept, though strictly they are something else.

[objeto]

# Appliances and machines
+aparelho | near: máquina, equipamento, instrumento, apetrecho, aparato, ferramenta
+máquina | near: mecanismo, engenho, equipamento, engenhoca, maquinaria
+eletrodoméstico | near: eletrônico, eletroportátil, utensílio doméstico, aparelho elétrico
+geladeira | near: freezer, congelador, geleira
+freezer | near: câmara fria
+frigobar, minigeladeira | near: geladeira, refrigerador
+fogão | near: forno
+forninho | near: forno, forno elétrico
+cooktop | near: fogão
+fogareiro | near: fogão, espiriteira, braseiro
+fogão a lenha | near: forno a lenha, fogão caipira
+micro-ondas | near: forno elétrico, forno
+liquidificador | near: mixer, processador, triturador, blender, multiprocessador
+batedeira | near: mixer, batedor, misturador
+torradeira | near: sanduicheira, tostador, torrador
+sanduicheira | near: grill, tostex, chapa
+grill | near: grelha, churrasqueira, chapa
+cafeteira | near: bule
+air fryer | near: fritadeira
+processador de alimentos | near: processador, triturador, mixer
+mixer | near: misturador, triturador, varinha mágica
+centrífuga | near: espremedor, secadora
+exaustor | near: sugar, ventilador
+lava-louças | near: lavadora, máquina de lavar
+máquina de lavar | near: máquina
+secadora | near: secador
+ventilador | near: cooler
+ventilador de teto | near: ventilador
+ar-condicionado | near: climatizador, ar, condicionador
+aquecedor | near: calefação, estufa, aquecimento
+boiler | near: aquecedor, caldeira, esquentador
+umidificador, umidificador de ar | near: vaporizador, difusor, climatizador, nebulizador
+bebedouro | near: filtro, purificador, filtro de água, bebedor
+chapinha | near: prancha, chapa, alisador
+babyliss | near: modelador, cacheador
+enceradeira | near: politriz, polidora
+motor | near: turbina
+turbina | near: reator, propulsor, turbo, hélice
+transformador | near: estabilizador, conversor
+robô | near: bot
+androide | near: robô, ciborgue, humanoide
+engrenagem | near: mecanismo, pinhão, catraca
+guindaste | near: guincho, munck
+escavadeira | near: trator, pá carregadeira, draga
+retroescavadeira | near: escavadeira, trator
+buldôzer | near: trator, escavadeira
+betoneira | near: misturador, misturadora
+rolo compressor | near: compactador, rolo
+britadeira | near: perfuratriz, britador, rompedor
+caixa eletrônico | near: caixa, caixa rápido, terminal de autoatendimento
+caixa registradora, registradora | near: caixa
+máquina de cartão | near: maquineta, leitor de cartão
+catraca | near: cancela
+moinho | near: moenda, moedor, engenho, mó
+moinho de vento | near: moinho, cata-vento, turbina eólica, aerogerador
+roda-d'água | near: moinho, monjolo, azenha
+caldeira | near: fornalha
+painel solar | near: célula solar, coletor solar, aquecedor solar
+alavanca | near: manivela, manete
+roldana | near: moitão, carretilha, talha
+peça | near: componente
+hélice | near: ventoinha, rotor
+bomba de gasolina | near: bomba
+mecanismo | near: dispositivo, engenho, aparato, aparelho
+engenhoca | near: gambiarra, invenção, engenho
+alambique | near: destilador
+fornalha | near: forno
+tanquinho | near: máquina de lavar
+split | near: ar-condicionado
+dínamo | near: gerador
+ciborgue | near: robô

# Boats and aircraft
+navio | near: barco, nave, vapor, paquete
+barca | near: balsa, barcaça, barco
+canoa | near: bote, caiaque, ubá
+caiaque | near: bote
+lancha | near: iate, barco, barco a motor
+iate | near: veleiro, barco
+veleiro | near: barco, navio a vela
+jangada | near: balsa, canoa
+balsa | near: barcaça, bote, chata
+bote | near: barco, barquinho, escaler, batel
+bote salva-vidas | near: bote, bote inflável, balsa salva-vidas, barco salva-vidas
+submarino | near: submersível
+caravela | near: nau, galeão, navio, barco
+nau | near: navio, galeão
+jet ski | near: moto náutica
+navio de cruzeiro | near: navio
+navio pirata | near: galeão, caravela, barco pirata
+navio de guerra, vaso de guerra
+navio cargueiro, navio de carga | near: navio mercante
+âncora | near: fateixa, poita
+remo | near: pá, pagaia
+leme | near: volante, manche
+convés | near: deque, tombadilho
+aeronave | near: nave
+jato | near: avião
+jatinho | near: jato, avião particular, teco-teco
+caça | near: avião de guerra, jato, avião de combate
+balão | near: dirigível, aeróstato
+balão de ar quente | near: balão, aeróstato
+asa-delta | near: parapente, planador, ultraleve
+parapente | near: paraquedas
+planador | near: ultraleve
+drone | near: quadricóptero, aeromodelo
+hidroavião | near: avião anfíbio
+foguete | near: nave, míssil, espaçonave, ônibus espacial
+disco voador | near: nave, nave espacial, nave alienígena
+ônibus espacial | near: nave, nave espacial
+satélite | near: sonda
+vela (de barco) | near: velame
+escuna | near: barco, veleiro

# Cleaning and personal care
+vassoura | near: escovão
+rodo | near: puxador de água, esfregão
+esfregão | near: pano de chão, escovão, bucha, esponja
+palha de aço | near: esponja
+pano de chão | near: pano, trapo, pano de limpeza
+flanela | near: pano, pano de limpeza
+sabão | near: detergente
+sabão em pó | near: sabão, detergente em pó, lava-roupas
+detergente | near: sabão líquido, lava-louças
+água sanitária | near: cloro, alvejante, hipoclorito
+alvejante | near: cloro, branqueador, tira-manchas
+desinfetante | near: antisséptico, germicida, bactericida
+inseticida | near: veneno, repelente, pesticida, agrotóxico, defensivo
+veneno | near: toxina, tóxico
+raticida | near: veneno, chumbinho
+ratoeira | near: armadilha, arapuca
+varal | near: corda, secador de roupa
+pregador | near: grampo, pegador, mola
+tábua de passar | near: mesa de passar, tábua
+cera | near: polidor
+graxa | near: lubrificante, cera, pomada
+naftalina | near: cânfora
+álcool em gel | near: álcool, antisséptico, higienizador
+pá de lixo | near: pá, apanhador, pazinha
+aromatizador | near: difusor, desodorizador
+produto de higiene | near: cosmético
+sabonete | near: sabão
+saboneteira, porta-sabonete | near: porta-sabão
+condicionador | near: creme de cabelo, creme, máscara capilar, creme de pentear
+escova de dentes | near: escova
+pasta de dente | near: pasta
+enxaguante bucal | near: antisséptico
+papel higiênico | near: papel, rolo de papel
+lenço umedecido | near: lenço, lencinho, toalha umedecida
+escova de cabelo | near: escova, pente
+barbeador | near: navalha, lâmina, depilador
+navalha | near: lâmina, canivete, navalhete
+creme de barbear | near: gel de barbear, espuma
+cortador de unha | near: alicate de unha, unhex, cortador, tesourinha
+lixa de unha | near: lixa, lima, serrinha
+pinça | near: pegador, tenaz
+talco | near: pó de arroz, polvilho antisséptico
+protetor solar | near: bronzeador, bloqueador, filtro
+lenço de papel | near: lenço, lencinho, guardanapo
+touca de banho | near: touca
+maquiagem | near: pintura
+batom | near: protetor labial
+rímel | near: máscara
+delineador | near: lápis de olho, kajal
+base | near: corretivo, pancake
+pó compacto | near: pó
+gloss | near: brilho, batom
+esmalte | near: verniz
+acetona | near: removedor, solvente
+perfume | near: essência, aroma, loção, extrato, cheiro
+colônia | near: perfume, loção, água de cheiro
+creme | near: pomada, loção
+hidratante | near: creme, loção
+gel | near: fixador, brilhantina, pomada, gomalina
+laquê | near: spray
+tinta de cabelo | near: tinta, coloração
+peruca | near: aplique, cabeleira, chinó, mega hair
+cílios postiços | near: cílio, extensão de cílios
+lápis de olho | near: lápis
+fralda | near: cueiro
+mamadeira | near: chuca
+carrinho de bebê | near: carrinho
+cadeirinha | near: cadeirão, assento infantil, assento de elevação
+cercadinho | near: berço
+bucha | near: esponja
+escovão | near: escova
+bebê-conforto | near: cadeirinha
+troninho | near: penico
+tonalizante | near: tinta de cabelo

# Clothes and sewing
+roupa | near: confecção, look
+camisa | near: blusa
+camiseta | near: blusa, camisa, camisola
+blusa | near: casaco, agasalho
+regata | near: camiseta, top, camiseta cavada
+camisa polo | near: camisa, camiseta
+top | near: cropped, miniblusa, sutiã
+casaco | near: agasalho
+jaqueta | near: casaco
+moletom | near: casaco, blusão, agasalho, blusa de frio, suéter, abrigo
+suéter | near: casaco, blusão, malha, blusa de lã, blusa de frio, agasalho, camisola
+cardigã | near: casaco, casaquinho, suéter
+sobretudo | near: casaco, capote, gabardine, mantô
+paletó | near: terno, casaco
+blazer | near: terno, casaco, terninho, paletó
+capa | near: capote
+capa de chuva | near: capa, gabardine
+poncho | near: xale, manto, capa
+manto | near: manta, túnica, mantilha, capa, véu
+calça jeans | near: calça
+legging | near: calça de ginástica, calça de lycra
+bermuda | near: short, calção
+minissaia | near: saia, saia curta
+vestido de noiva | near: traje de noiva
+jardineira | near: macacão, salopete
+terno | near: traje social, costume
+smoking | near: terno, fraque, black-tie, traje a rigor
+fraque | near: terno
+farda | near: uniforme, fardamento
+jaleco | near: avental, bata
+avental | near: bata
+fantasia | near: figurino
+quimono | near: roupão, robe
+túnica | near: bata, toga, batina, hábito
+toga | near: beca
+batina | near: hábito, veste
+burca | near: véu, hijab, nicabe, xador
+kilt | near: saia, saiote
+collant | near: body, meia-calça, maiô, malha
+traje espacial, ~traje de astronauta | near: escafandro, roupa espacial
+escafandro | near: roupa de mergulho, traje de mergulho
+cueca | near: sunga
+calcinha | near: tanga, lingerie
+sutiã | near: bustiê, lingerie, corpete
+meia | near: soquete, carpim
+meia-calça | near: meia, meia fina, meia de náilon
+espartilho | near: cinta, modelador
+ceroula | near: minhocão, cuecão, cueca
+pijama | near: camisola, roupa de dormir
+camisola | near: baby-doll
+roupão | near: chambre
+biquíni | near: maiô, duas-peças
+sunga | near: calção, tanga, maiô
+canga | near: saída de praia, sarongue
+tanga | near: fio dental, biquíni
+gola | near: lapela
+capuz | near: touca, gorro, carapuça
+zíper | near: fecho, braguilha
+botão | near: colchete
+velcro | near: carrapicho
+fivela | near: presilha, fecho
+tecido | near: fazenda, têxtil
+veludo | near: camurça, plush
+couro | near: pele, courino
+renda | near: bordado, guipir
+lona | near: encerado, toldo
+náilon | near: poliamida
+seda | near: cetim
+trapo | near: pano, retalho, molambo, pano velho, andrajo, estopa
+linha | near: fio, barbante, retrós
+alfinete | near: agulha, joaninha, broche
+carretel | near: novelo, rolo, carretilha
+novelo | near: meada, rolo de lã, bola de lã
+fita | near: laço, faixa, tira, fitilho
+fita métrica | near: metro
+elástico | near: liga, borrachinha, gominha
+lantejoula | near: purpurina, strass
+miçanga | near: vidrilho
+bainha | near: barra
+brim | near: jeans, sarja
+blusão (de lã) | near: blusa, casaco
+bata | near: blusa
+capote | near: casaco
+japona | near: jaqueta
+corta-vento | near: jaqueta
+macaquinho | near: macacão
+tailleur | near: terno
+disfarce | near: fantasia
+cosplay | near: fantasia
+lingerie | near: roupa íntima
+samba-canção | near: cueca
+calçola | near: calcinha
+meião | near: meia
+baby-doll | near: pijama
+colarinho | near: gola
+camurça | near: couro
+bobina | near: carretel

# Containers and bags
+recipiente | near: embalagem
+embalagem | near: envoltório
+garrafa | near: frasco, vasilhame, casco, litro
+garrafa térmica | near: térmica, garrafa de café, garrafa
+garrafão | near: galão, bombona, botijão
+galão | near: bombona, tambor, bidão
+cantil | near: garrafa, squeeze, odre, garrafinha, frasco
+squeeze | near: garrafa, garrafinha
+pote | near: vasilha, frasco, vidro, tigela, jarro
+vasilha | near: bacia, recipiente, vasilhame
+tupperware | near: pote, vasilha
+caixa | near: estojo
+caixote | near: caixa, caixa de madeira
+baú | near: canastra, cofre, caixote, mala
+cofrinho | near: cofre, porta-moedas
+balde | near: tina, bacia
+bacia | near: tina, gamela, tigela, cuba
+barril | near: tambor, tina
+saco | near: bolsa
+sacola | near: bolsa, saco plástico, saco
+saco plástico | near: saco, saquinho, sacolinha
+saco de lixo | near: saco, saco plástico, sacola de lixo
+pacote | near: saco, volume, embalagem
+marmita | near: lancheira
+lixeira | near: lixo, cesto, latão, papeleira, caçamba, contentor
+lixo | near: resíduo, detrito, sujeira, refugo, dejeto, lixarada
+caçamba | near: contêiner, papa-entulho, carroceria
+spray | near: borrifador, pulverizador, vaporizador
+borrifador | near: vaporizador, aspersor, esguicho
+urna eletrônica | near: urna
+caixa térmica | near: isopor, bolsa térmica
+rótulo | near: etiqueta
+alça | near: asa, cabo, pegador, puxador
+rolo | near: cilindro, bobina
+garrafa PET, ~garrafa plástica | near: garrafa, garrafa de refrigerante
+caixa de papelão | near: caixa
+caixa de ferramentas | near: maleta de ferramentas
+porta-joias | near: guarda-joias, escrínio
+baú do tesouro | near: baú, arca do tesouro
+cápsula | near: comprimido, pílula, drágea
+bolsa | near: carteira
+mochila | near: bolsa, sacola
+mala | near: bagagem
+maleta | near: mala, pasta
+carteira | near: porta-documentos
+pochete | near: capanga
+nécessaire | near: estojo, frasqueira, bolsinha
+porta-moedas | near: bolsinha, porta-níqueis, carteira
+embornal | near: alforje, sacola
+cabaça | near: cuia, porongo, moringa
+ampola | near: frasco
+engradado | near: caixote
+saca | near: saco
+ecobag | near: sacola
+encomenda | near: pacote
+quentinha | near: marmita
+bisnaga | near: tubo
+doleira | near: pochete
+caixa de isopor | near: isopor

# Electronics
+meio de comunicação | near: mídia, veículo de comunicação, imprensa
+telefone | near: fone, aparelho
+celular, telefone móvel | near: telefone
+iPhone | near: celular, smartphone
+orelhão | near: cabine telefônica, telefone
+telefone fixo | near: telefone, fixo, telefone residencial
+interfone | near: campainha, intercomunicador, porteiro
+walkie-talkie | near: rádio, comunicador, radiotransmissor, radinho
+fax | near: telex, fac-símile
+telégrafo | near: telex, telegrama
+carregador | near: fonte, cabo
+pau de selfie | near: monopé
+secretária eletrônica | near: caixa postal, correio de voz, atendedor de chamadas
+capinha | near: capa, case
+computador | near: CPU
+desktop | near: computador, PC
+notebook | near: computador
+tablet | near: tablete
+iPad | near: tablet
+monitor | near: tela, display, ecrã
+impressora | near: copiadora
+scanner | near: copiadora, leitor, multifuncional
+pen drive | near: USB, memória USB, cartão de memória
+roteador | near: modem, wi-fi, repetidor
+webcam | near: câmera, câmara
+processador | near: chip
+gabinete | near: CPU, torre
+cartão de memória | near: micro SD, chip, memória
+cartucho | near: refil, fita
+estabilizador | near: nobreak, filtro de linha
+televisão | near: telinha
+controle remoto | near: controle
+antena parabólica | near: antena
+rádio | near: aparelho de som, som, receptor
+aparelho de som | near: estéreo
+caixa de som | near: amplificador, som, aparelho de som, caixa acústica
+megafone | near: alto-falante, altifalante
+vitrola | near: fonógrafo, eletrola, jukebox
+gramofone | near: fonógrafo, toca-discos, vitrola
+gravador | near: toca-fitas, ditafone
+walkman | near: discman, toca-fitas, MP3, iPod
+videocassete | near: VHS, vídeo, fita de vídeo
+disco | near: álbum
+disco de vinil | near: disco
+fita cassete | near: fita, fita de vídeo
+fita de vídeo | near: fita, videoteipe
+câmera | near: máquina
+filmadora | near: câmera, câmara
+câmera de segurança | near: câmera, circuito interno
+projetor | near: refletor, holofote
+tripé | near: suporte, cavalete
+alarme | near: despertador
+sirene, sirena | near: giroflex, buzina, alarme
+sensor | near: detector
+pilha | near: bateria
+bateria | near: acumulador
+tomada | near: plugue, soquete
+interruptor | near: apagador, disjuntor, botão, tomada
+fio | near: fiação
+cabo | near: corda, fio
+extensão | near: régua, prolongador
+plugue | near: pino, conector, ficha
+adaptador | near: conversor, tê
+benjamim | near: tê, adaptador
+fusível | near: disjuntor
+disjuntor | near: chave geral
+circuito | near: placa
+tecla | near: botão
+microchip | near: chip
+netbook | near: notebook
+telão | near: tela
+multifuncional | near: impressora
+toner | near: cartucho
+headset | near: fone de ouvido, fone
+retroprojetor | near: projetor

# Festivities and ritual
+presente | near: lembrança, lembrancinha, regalo, dádiva, agrado
+brinde | near: lembrancinha, prêmio, cortesia, amostra grátis, presente
+bexiga (de festa) | near: bola, bola de festa, bola de encher
+confete | near: papel picado
+fogos de artifício | near: pirotecnia, foguetório
+rojão | near: fogos, bomba, bombinha, morteiro, fogos de artifício
+bombinha | near: traque, estalinho, bomba
+árvore de Natal | near: pinheiro, pinheirinho
+guirlanda | near: coroa de Natal, festão, coroa de flores
+pisca-pisca | near: luzinha, cordão de luz, pisca
+presépio | near: manjedoura, lapinha
+bandeirinha | near: bandeira, flâmula
+globo espelhado | near: globo, globo de luz, bola de discoteca
+enfeite de Natal, ~enfeite natalino | near: decoração de Natal
+cruz | near: cruzeiro
+crucifixo | near: cruz
+altar | near: oratório, ara, retábulo
+hóstia | near: eucaristia, comunhão
+incenso | near: defumador, incensário
+auréola | near: aura, resplendor, nimbo
+caixão | near: urna, féretro
+sarcófago | near: tumba, túmulo, ataúde, caixão
+lápide | near: túmulo, epitáfio, campa, pedra tumular, sepultura
+caveira | near: esqueleto
+esqueleto | near: carcaça, ossatura
+relíquia | near: antiguidade, raridade, relicário
+patuá | near: amuleto, talismã
+lâmpada mágica | near: lâmpada, lâmpada maravilhosa
+poção | near: feitiço, beberagem
+cetro | near: bastão, cajado, báculo
+cajado | near: bastão, bengala, vara
+trevo de quatro folhas | near: trevo, trevo da sorte
+cigarro | near: cigarrilha, pito, fumo, tabaco
+cachimbo | near: pito
+narguilé | near: shisha, cachimbo d'água
+isqueiro | near: acendedor, binga
+cigarro eletrônico | near: vaporizador
+túmulo | near: cova, campa, cripta, catacumba
+chifre | near: galhada, guampa, haste, aspa
+ovo de Páscoa | near: ovo de chocolate
+concha (do mar) | near: búzio, caramujo, caracol, marisco
+marfim | near: presa
+galho | near: graveto, ramagem, vara
+tronco | near: tora, caule, toco
+espinho | near: acúleo, farpa, ferrão
+púlpito | near: tribuna, palanque, ambão
+cigarrilha | near: charuto
+mausoléu | near: túmulo

# Footwear and accessories
+sapato | near: calçado
+tênis | near: sapato, sapatênis, sapatilha
+chinelo | near: sandália, rasteirinha, alpargata
+chinelo de dedo | near: chinelo, sandália
+sandália | near: alpercata
+rasteirinha | near: sandália
+botina | near: bota, coturno, borzeguim
+galocha | near: bota
+coturno | near: bota
+sapatilha | near: sapato de balé, sapato
+salto alto | near: tamanco
+tamanco | near: plataforma, mule
+mocassim | near: dockside, sapatilha
+cadarço | near: cordão
+sola | near: palmilha
+acessório | near: enfeite, adorno, complemento, ornamento
+boné | near: chapéu, quepe, viseira
+gorro | near: touca, boina
+boina | near: chapéu, boné
+cartola | near: chapéu
+sombreiro | near: chapéu
+quepe | near: chapéu, bibico
+turbante | near: lenço
+coroa | near: tiara, grinalda
+cocar | near: penacho
+véu | near: grinalda
+chapéu de palha | near: chapéu de caipira
+cinto | near: cinta, correia, faixa
+gravata-borboleta | near: gravata, laço, gravatinha
+cachecol | near: echarpe, xale, manta, lenço, pashmina, cachenê
+echarpe | near: lenço, xale, estola, pashmina
+xale | near: manta, mantilha, manto
+bandana | near: faixa, lenço
+máscara | near: disfarce
+guarda-chuva | near: guarda-sol, para-chuva, umbrela
+leque | near: ventarola
+bengala | near: bastão, muleta
+tiara | near: arco, faixa de cabelo, travessa, passadeira
+presilha | near: grampo, prendedor, passador
+grampo | near: clipe
+grampo de cabelo | near: grampo, presilha, misse
+laço | near: nó, laçada
+faixa | near: tira, banda, banner
+crachá | near: credencial, cartão de identificação, distintivo
+distintivo | near: brasão, escudo, bóton, broche, divisa, símbolo
+tapa-olho | near: tampão, venda, pala
+elástico de cabelo | near: elástico, prendedor de cabelo, amarrador, presilha, pompom, maria-chiquinha
+máscara de gás | near: máscara, respirador
+venda | near: máscara de dormir
+brasão | near: escudo, símbolo
+joia | near: bijuteria, semijoia, pedra preciosa
+bijuteria | near: miçanga
+anel | near: argola, aro
+aliança | near: anel, anel de noivado, anel de compromisso
+gargantilha | near: colar
+brinco | near: argola, piercing
+pulseira | near: corrente de pulso
+tornozeleira | near: pulseira de tornozelo, pulseira de pé
+pingente | near: medalha, pendente, penduricalho
+broche | near: camafeu
+argola | near: aro, elo
+medalhão | near: medalha, relicário, camafeu, pingente
+pedra preciosa | near: cristal, pedra semipreciosa, pedraria, pedra
+cristal | near: vidro
+barra de ouro | near: ouro
+ouro | near: pepita
+minério | near: mineral, metal
+despertador | near: relógio
+cronômetro | near: timer, temporizador, relógio, cronógrafo
+relógio de pulso | near: relógio
+relógio de parede | near: relógio
+ponteiro | near: agulha, seta
+óculos de grau | near: óculos
+óculos de sol | near: óculos
+lente de contato | near: lente
+monóculo | near: luneta
+pantufa | near: chinelo
+papete | near: sandália
+scarpin | near: salto alto
+piranha | near: presilha
+tic-tac | near: presilha
+semijoia | near: bijuteria
+correntinha | near: colar
+bóton | near: broche
+pedregulho | near: pedra
+quartzo | near: cristal
+rádio-relógio | near: despertador
+relógio de bolso | near: relógio
+diadema (joia) | near: coroa

# Furniture and decoration
+cadeira | near: assento, banco
+cadeira de praia | near: espreguiçadeira
+poltrona | near: sofá, assento, cadeira
+sofá | near: estofado
+sofá-cama | near: sofá, bicama, futon
+divã | near: récamier, chaise longue, canapé, sofá
+banco | near: assento
+banqueta | near: banco, pufe, cadeira
+trono | near: cadeira real, cadeira do rei
+espreguiçadeira | near: chaise longue, cadeira de sol, cadeira de piscina
+escrivaninha | near: mesa, mesa de escritório, birô, carteira
+criado-mudo | near: mesinha, cômoda
+mesa de centro | near: mesinha
+mesa de jantar | near: mesa
+penteadeira | near: cômoda, camarim
+aparador | near: console, balcão
+balcão | near: bancada, guichê
+bancada | near: mesa de trabalho, banca
+beliche | near: treliche, bicama
+berço | near: caminha
+cama de casal | near: cama
+armário | near: gabinete, estante
+guarda-roupa | near: armário
+cômoda | near: gaveteiro
+estante | near: prateleira, rack, livreiro
+prateleira | near: gôndola
+cristaleira | near: guarda-louça, armário, vitrine
+cabide | near: cabideiro, gancho, mancebo
+cabideiro | near: arara, chapeleira, porta-chapéus
+biombo | near: divisória, tapume, para-vento
+cabeceira | near: espaldar, criado-mudo
+estrado | near: tablado, palanque, palete, plataforma, palco
+vitrine | near: mostruário, expositor
+cadeira de escritório | near: cadeira de computador, cadeira gamer
+carteira escolar | near: carteira, mesa escolar, classe
+banco de praça | near: banco
+mesa de sinuca | near: sinuca, bilhar
+rede de dormir | near: rede
+arquivo | near: fichário
+pedestal | near: base, suporte, peanha, pódio
+suporte | near: apoio, sustentáculo, escora
+roupa de cama | near: enxoval
+colchonete | near: colchão, tapete de ioga, esteira
+travesseiro | near: almofada
+lençol | near: coberta, roupa de cama
+fronha | near: capa de travesseiro
+cobertor | near: colcha
+edredom | near: coberta, colcha, manta, cobertor
+manta | near: coberta, colcha, cobertor
+colcha | near: lençol
+mosquiteiro | near: tela, véu, dossel, tela mosquiteira
+toalha de mesa | near: toalha, forro de mesa, pano de mesa
+toalha de banho | near: toalha
+enfeite | near: ornato
+tapete | near: tapeçaria
+capacho | near: tapete
+cortina | near: cortinado
+persiana | near: cortina
+vaso | near: jarro, jarra, pote
+vaso de flores | near: vaso, jarro, floreira, cachepô, arranjo
+porta-retrato | near: moldura, quadro, retrato
+moldura | near: quadro, caixilho
+bibelô | near: estatueta, miniatura
+buquê | near: arranjo, arranjo de flores, ramo
+ímã de geladeira | near: ímã
+chaveiro | near: molho de chaves
+suvenir | near: brinde
+anão de jardim | near: gnomo, duende
+lâmpada | near: luz, luminária
+luminária | near: lanterna
+abajur | near: luminária, candeeiro
+lustre | near: candelabro, luminária, pendente, plafon, candeeiro
+lanterna | near: tocha
+lampião | near: lamparina, candeeiro, candeia
+lamparina | near: candeeiro, lanterna, fifó
+tocha | near: pira
+tocha olímpica | near: tocha, pira olímpica, chama olímpica
+holofote | near: canhão de luz, spot, farol
+pavio | near: mecha, estopim
+obra de arte | near: obra, arte
+quadro (painel) | near: painel
+pintura | near: painel, gravura, desenho
+estátua | near: escultura, monumento, imagem
+estatueta | near: estátua, escultura, imagem, miniatura
+busto | near: estátua, escultura
+fotografia | near: imagem
+desenho | near: figura, gravura, rabisco, imagem
+ilustração | near: figura, gravura, imagem, desenho
+vitral | near: vidraça
+paleta | near: palheta
+gárgula | near: carranca
+manequim | near: boneco, modelo
+maquete | near: miniatura, modelo, protótipo
+miniatura | near: réplica
+réplica | near: cópia, imitação, reprodução
+caricatura | near: charge, cartum
+charge | near: cartum, tirinha
+artesanato | near: trabalho manual
+crochê | near: tricô
+logotipo | near: marca, símbolo, emblema
+closet | near: armário
+carpete | near: tapete
+passadeira | near: tapete
+cachepô | near: vaso
+floreira | near: vaso
+candelabro | near: castiçal, candeeiro
+croqui | near: desenho
+obra-prima | near: obra de arte
+tela (pintura) | near: quadro

# House, farm and street
+portão | near: cancela, portal
+porteira | near: cancela, portão
+vidraça | near: vidro, janela
+maçaneta | near: trinco, puxador, fechadura
+fechadura | near: tranca, trinco, fecho, ferrolho
+trinco | near: tramela, trava, fecho, lingueta
+campainha | near: sineta, sino, cigarra
+olho mágico | near: visor
+corrimão | near: guarda-corpo, parapeito, balaustrada
+parapeito | near: guarda-corpo, mureta
+rampa | near: ladeira, plano inclinado, declive, subida
+parede | near: muro, divisória
+muro | near: paredão
+muralha | near: muro, paredão, fortificação
+teto | near: telhado, laje, cobertura
+telhado | near: cobertura
+piso | near: pavimento, solo
+coluna | near: viga, esteio
+lareira | near: salamandra
+calha | near: canaleta, bica, algeroz, rufo
+cerca | near: grade, tapume, barreira
+grade | near: alambrado, gradeado, tela, grelha
+toldo | near: cobertura, marquise, tenda
+caixa-d'água | near: reservatório, cisterna, tanque
+cisterna | near: poço, reservatório
+torneira | near: registro
+pia | near: cuba, lavabo, tanque, lava-louça
+banheira | near: tina
+hidromassagem | near: banheira, ofurô
+privada (sanitário) | near: trono, patente
+bidê | near: ducha higiênica, chuveirinho
+mictório | near: urinol, penico
+ralo | near: bueiro, escoadouro, dreno
+tanque | near: reservatório, tanquinho, cisterna
+alçapão | near: escotilha, arapuca
+claraboia | near: teto solar, lanternim
+foice | near: roçadeira, ceifadeira
+ancinho | near: forcado, gadanho, ciscador
+facão | near: peixeira, faca, cutelo
+regador | near: borrifador, irrigador, aguador
+mangueira | near: esguicho, borracha
+cortador de grama | near: roçadeira, aparador
+colheitadeira | near: ceifadeira, debulhadora
+adubo | near: composto
+agrotóxico | near: defensivo, veneno
+poço | near: cacimba, fosso
+sela | near: arreio
+rédea | near: cabresto, arreio, brida, freio
+chicote | near: látego, azorrague, flagelo
+gaiola | near: jaula
+coleira | near: guia, trela
+focinheira | near: mordaça
+casinha de cachorro | near: canil, casinha
+palha | near: feno, capim seco
+feno | near: forragem, alfafa, capim
+cocho | near: comedouro
+placa | near: sinalização
+placa de trânsito | near: placa, sinal de trânsito, sinalização
+bueiro | near: esgoto, boca de esgoto, sarjeta
+lombada | near: redutor de velocidade, tartaruga
+outdoor | near: cartaz, painel, letreiro, banner, placa
+chafariz | near: fontanário, repuxo, bica
+bandeira | near: pavilhão, pendão
+mastro | near: haste, pau de bandeira
+carrinho de supermercado, carrinho de mercado | near: carrinho, carrinho de feira
+ponte | near: viaduto, passarela
+faixa de pedestres | near: faixa, faixa de segurança, passadeira
+estufa | near: viveiro
+semente | near: caroço, grão, pevide
+meio-fio | near: guia, sarjeta
+barreira | near: obstáculo, bloqueio
+basculante | near: janela
+veneziana | near: janela
+mureta | near: muro
+assoalho | near: piso
+alambrado | near: cerca
+ofurô | near: banheira
+enxadão | near: enxada
+esterco | near: adubo
+viveiro | near: gaiola
+letreiro | near: placa
+estandarte | near: bandeira
+pinguela | near: ponte
+palanque | near: palco
+barricada | near: barreira
+poste | near: estaca, mourão

# Kitchen
+utensílio | near: ferramenta, instrumento, acessório
+utensílio de cozinha | near: utensílio doméstico, utensílio
+talher | near: prataria
+colher de sopa | near: colher
+colher de chá | near: colher, colherinha, colher de café
+espátula | near: raspador
+hashi | near: palito, palitinho
+cutelo | near: machadinha, faca
+louça | near: cerâmica, vasilha
+pires | near: pratinho
+copo | near: caneca
+xícara | near: caneca
+taça | near: copa, copo
+tigela | near: cuia, terrina, vasilha
+travessa | near: bandeja, tabuleiro, assadeira, baixela
+bandeja | near: tabuleiro, salva
+jarra | near: moringa
+bule | near: chaleira, leiteira
+fruteira | near: cesta de frutas
+manteigueira | near: porta-manteiga
+cuia | near: porongo
+guardanapo | near: papel-toalha
+palito de dente | near: palito
+palito | near: vareta, pauzinho, espeto
+porta-copos | near: bolacha, descanso
+jogo americano | near: sousplat
+moringa | near: talha, cântaro, filtro de barro, pote
+caçarola | near: panela
+frigideira | near: wok, panela, caçarola
+caldeirão | near: tacho, panelão, panela
+chaleira | near: leiteira, fervedor
+assadeira | near: forma
+forma | near: molde
+forma de bolo | near: forma, assadeira, tabuleiro
+forma de gelo | near: forma, forminha, bandeja de gelo
+grelha | near: churrasqueira, chapa
+espeto | near: espetinho
+tampa | near: tampo, tampão
+ralador | near: ralo
+peneira | near: coador, joeira
+coador | near: filtro, escorredor
+coador de café | near: coador, filtro
+escorredor de macarrão | near: escorredor, coador, peneira
+escorredor de louça | near: escorredor, secador de louça
+abridor de lata | near: abridor
+abridor de garrafa | near: abridor, saca-rolhas
+saca-rolhas | near: abridor
+rolha | near: tampa, cortiça, tampão
+rolo de massa | near: rolo
+tábua de carne | near: tábua
+pilão | near: socador, gral, macerador
+espremedor | near: amassador
+espremedor de laranja | near: espremedor
+batedor | near: misturador
+moedor | near: triturador
+filtro | near: purificador
+filtro de água | near: filtro, purificador
+pano de prato | near: guardanapo, toalha de prato, pano
+papel-alumínio | near: alumínio
+plástico-filme | near: insulfilme, filme, filme de PVC
+fósforo | near: caixa de fósforos, palito
+botijão | near: gás, cilindro, cilindro de gás
+amolador | near: esmeril
+peixeira | near: faca
+cálice | near: taça, copo
+saladeira | near: tigela
+refratário | near: travessa, assadeira
+tacho | near: panela
+pão-duro | near: espátula

# Land vehicles
+transporte público | near: condução
+táxi | near: Uber
+jipe | near: quatro por quatro, SUV, bugue
+caminhonete | near: utilitário, perua, carrinha
+van | near: perua, micro-ônibus, lotação, topique
+furgão | near: perua, Kombi, caminhão-baú, van
+carro de corrida | near: carro esportivo, bólido
+viatura | near: patrulha
+ambulância | near: SAMU, resgate
+carro-forte | near: carro blindado, blindado
+trailer | near: motorhome, reboque
+calhambeque | near: carro velho, lata-velha, carro antigo, fubica
+carro esportivo | near: superesportivo, supercarro
+carreta | near: caminhão, reboque, carroça
+caminhão de lixo | near: caminhão de coleta
+caminhão-pipa | near: caminhão-tanque
+trio elétrico | near: carro de som, trio
+ônibus | near: lotação, condução, circular
+ônibus escolar | near: van escolar, perua escolar, transporte escolar
+lambreta | near: mobilete, moto
+triciclo | near: motoca
+patinete | near: scooter
+quadriciclo | near: moto de quatro rodas
+locomotiva | near: trem
+maria-fumaça | near: trem, locomotiva
+metrô | near: monotrilho, trem
+bonde | near: trólebus
+vagão | near: carruagem
+trilho | near: linha do trem, ferrovia, linha férrea
+teleférico | near: funicular
+carroça | near: carruagem
+carruagem | near: charrete
+roda | near: pneu, aro
+estepe | near: pneu, roda reserva, sobressalente
+volante | near: guidão
+freio de mão, freio de estacionamento | near: freio
+câmbio | near: transmissão, alavanca de câmbio
+farol | near: lanterna, farolete
+retrovisor | near: espelho
+para-brisa | near: vidro do carro, vidro dianteiro
+limpador de para-brisa | near: limpador, palheta
+capô | near: capota
+porta-malas | near: mala
+cinto de segurança | near: cinto
+escapamento | near: descarga, silencioso, cano de descarga
+amortecedor | near: suspensão, mola
+selim | near: banco, assento
+combustível | near: carburante
+petróleo | near: óleo, crude, óleo cru
+seta | near: pisca-pisca, pisca-alerta
+carroceria | near: chassi
+minivan | near: van
+camburão | near: viatura
+micro-ônibus | near: ônibus
+velotrol | near: triciclo
+charrete | near: carroça
+carro de boi | near: carroça
+diligência | near: carruagem

# Medicine and science
+comprimido | near: remédio, pastilha, tablete
+pomada | near: bálsamo
+vacina | near: injeção, imunização
+injeção | near: seringa, picada
+analgésico | near: remédio para dor, anestésico
+anestesia | near: sedativo, sedação, narcótico
+calmante | near: sonífero, relaxante
+anticoncepcional | near: pílula, contraceptivo
+antídoto | near: soro, antiveneno
+vitamina | near: suplemento, polivitamínico
+pastilha | near: bala, drops
+seringa | near: agulha
+bisturi | near: lanceta, escalpelo
+band-aid | near: curativo, esparadrapo
+esparadrapo | near: adesivo, curativo
+gaze | near: atadura, compressa, bandagem
+atadura | near: faixa, curativo, esparadrapo
+maca | near: cama de hospital, leito
+dentadura | near: prótese, chapa, dente postiço, ponte
+aparelho dentário | near: aparelho
+raio X | near: chapa
+inalador | near: bombinha, aerossol, inalação, vaporizador
+conta-gotas | near: pipeta
+kit de primeiros socorros | near: caixa de remédios, primeiros socorros, farmacinha
+bolsa de água quente | near: bolsa térmica, compressa, botija
+medidor de pressão | near: tensiômetro
+teste de gravidez | near: teste de farmácia, exame de gravidez
+luneta | near: binóculo, telescópio
+radar | near: sonar
+velocímetro | near: hodômetro, tacômetro
+tubo de ensaio | near: proveta
+astrolábio | near: sextante
+gesso (ortopédico) | near: tala
+anabolizante | near: bomba
+pardal | near: radar
+implante | near: prótese
+micropore | near: esparadrapo
+sonda (médica) | near: cateter

# Musical instruments
+instrumento | near: ferramenta
+instrumento musical | near: instrumento
+violão | near: viola, guitarra
+violino | near: viola
+violoncelo | near: rabecão
+cavaquinho | near: ukulele
+harpa | near: lira
+lira | near: cítara
+piano | near: teclado
+piano de cauda | near: piano
+teclado (musical) | near: órgão, piano elétrico
+sanfona | near: gaita, fole, harmônica
+flauta doce | near: flauta
+gaita | near: realejo
+gaita de foles | near: gaita
+trompete | near: corneta, trombeta, clarim, trompa
+corneta | near: trombeta, buzina, trompa
+trombeta | near: clarim, trompa
+tuba | near: bombardino
+pandeiro | near: pandeireta
+atabaque | near: tambor, conga, timbau
+bumbo | near: zabumba, surdo, tambor
+chocalho | near: guizo
+maraca | near: chocalho
+xilofone | near: marimba, metalofone, vibrafone
+baqueta | near: vareta
+batuta | near: baqueta, varinha
+diapasão | near: afinador
+rabeca | near: violino
+sintetizador | near: teclado
+concertina | near: sanfona
+pífano | near: flauta
+clarim | near: corneta
+vuvuzela | near: corneta
+sineta | near: sino
+guizo | near: sino
+ganzá | near: chocalho
+tamborim | near: pandeiro

# Sports and outdoors
+equipamento | near: aparelhagem, apetrecho, instrumento, ferramenta, aparato
+bola de futebol | near: bola
+taco | near: bastão
+taco de beisebol | near: taco, bastão
+taco de sinuca | near: taco
+taco de golfe | near: taco
+trave | near: meta
+prêmio | near: premiação, recompensa, galardão
+troféu (prêmio) | near: copa, caneco
+medalha | near: insígnia
+placar | near: marcador, painel
+alvo | near: mira
+patins de gelo | near: patins
+prancha de surfe | near: prancha
+trampolim | near: cama elástica, pula-pula, prancha
+luva de boxe | near: luva
+saco de pancada | near: saco de areia
+tatame | near: esteira, colchonete, ringue
+haltere | near: peso, anilha, pesinho
+esteira ergométrica | near: esteira
+bicicleta ergométrica | near: bicicleta de academia, bicicleta de spinning
+cesta de basquete | near: cesta, aro, tabela
+barraca | near: cabana, toldo, estande
+canivete suíço | near: canivete
+canivete | near: faca, faca de bolso
+fogueira | near: fogo, pira
+lenha | near: madeira, tora, acha
+carvão | near: brasa, hulha
+guarda-sol | near: sombreiro
+boia | near: salva-vidas, flutuador, colete salva-vidas
+colete salva-vidas | near: colete
+snorkel | near: respirador, tubo de mergulho, máscara de mergulho
+vara | near: pau
+vara de pescar | near: vara, molinete
+anzol | near: gancho
+isca | near: engodo, chamariz
+rede de pesca | near: rede
+arpão | near: lança, fisga
+armadilha | near: cilada, emboscada
+arapuca | near: armadilha
+sinalizador | near: foguete de sinalização
+graveto | near: vareta, pauzinho, galhinho
+ringue | near: octógono, arena
+arquibancada | near: bancada
+brasa | near: tição
+molinete | near: carretilha
+tarrafa | near: rede de pesca, rede
+travessão | near: trave

# Stationery and papers
+material escolar | near: material de papelaria
+caneta esferográfica | near: caneta
+caneta-tinteiro | near: caneta, bico de pena
+lápis | near: lapiseira, grafite
+lapiseira | near: grafite
+apontador | near: lapiseira
+estojo | near: porta-lápis
+caderno | near: fichário
+caderneta | near: bloco de notas, caderninho, agenda, bloquinho, caderno
+agenda | near: diário, cronograma
+fichário | near: pasta, classificador
+bloco de notas | near: caderno
+cola | near: adesivo, goma, grude
+giz de cera | near: giz, crayon
+canetinha | near: marcador, pincel atômico, caneta
+marca-texto | near: marcador, grifador, destacador
+lousa | near: quadro branco
+clipe | near: prendedor de papel
+tachinha | near: alfinete, pino
+fita adesiva | near: fita, adesivo
+fita crepe | near: durex, fita adesiva
+fita isolante | near: fita
+carimbo | near: selo, sinete, chancela, timbre
+post-it | near: lembrete, bloco adesivo
+adesivo | near: etiqueta
+tinta | near: pigmento, corante
+aquarela | near: guache
+purpurina | near: brilho, brocal
+calendário | near: almanaque, agenda
+mapa | near: planta, atlas
+mapa-múndi | near: mapa, atlas, globo terrestre, mapa do mundo
+marcador de página | near: marcador
+folha | near: página, lauda, papel
+papelão | near: cartão, papel-cartão
+cartolina | near: papel-cartão, cartão
+pergaminho | near: papiro, manuscrito
+carta | near: correspondência, bilhete
+correspondência | near: correio
+selo | near: estampilha, lacre, chancela
+cartão de visita | near: cartão
+convite | near: ingresso
+bilhete | near: nota, mensagem, cupom, passe
+ingresso | near: bilhete, passe
+passagem | near: tíquete, passe, cartão de embarque, bilhete
+cartaz | near: anúncio, lambe-lambe, placa, letreiro
+panfleto | near: filipeta, volante, brochura, livreto
+cardápio | near: carta
+partitura | near: pauta, cifra
+papel sulfite | near: papel, folha de papel, folha A4, Chamex
+papel-carbono | near: carbono
+bilhete de loteria | near: bilhete, volante
+página | near: lauda
+ficha | near: formulário, cadastro, prontuário
+livro | near: obra, volume, tomo
+dicionário | near: glossário, vocabulário, léxico, pai dos burros
+apostila | near: cartilha, livro didático
+manual | near: guia, cartilha, tutorial, compêndio
+álbum de fotos | near: álbum
+álbum de figurinhas | near: álbum
+revista | near: periódico
+gibi | near: revistinha, revista
+mangá | near: quadrinhos, história em quadrinhos, HQ, gibi
+jornal | near: diário, noticiário
+catálogo | near: mostruário, lista, inventário, índice
+lista telefônica | near: catálogo, páginas amarelas, agenda telefônica
+livro de receitas | near: caderno de receitas, livro de culinária
+romance | near: novela
+biografia | near: memórias
+antologia | near: coletânea
+carteira de identidade | near: documento, carteira
+carteira de motorista | near: carta, carteira
+carteira de trabalho | near: carteira profissional
+certidão | near: certificado, atestado, registro
+certificado | near: atestado
+diploma | near: canudo, certificado
+contrato | near: acordo, convênio, pacto, trato
+recibo | near: comprovante, nota fiscal, nota
+nota fiscal | near: nota, fatura, comprovante, cupom
+boleto | near: conta, fatura, carnê
+conta (a pagar) | near: fatura, comanda
+boletim | near: histórico escolar
+receita médica | near: receituário
+formulário | near: questionário, cadastro
+título de eleitor, título eleitoral | near: título
+certidão de nascimento | near: certidão, registro de nascimento
+dinheiro | near: capital, verba, prata, tutu
+moeda | near: níquel
+cédula | near: dinheiro
+cartão de crédito | near: cartão, cartão de débito, cartão de banco
+tesouro | near: fortuna, riqueza
+cupom | near: tíquete
+prova | near: teste, avaliação
+multa | near: autuação, penalidade, coima
+código de barras | near: QR code
+lista de compras | near: lista, lista de mercado
+autógrafo | near: assinatura, dedicatória
+rascunho | near: esboço, minuta, borrão
+lista | near: relação, rol, inventário, tabela
+recado | near: mensagem, aviso, lembrete, bilhete
+roteiro | near: argumento, enredo
+planilha | near: tabela
+alvará | near: licença, autorização
+intimação | near: notificação, citação
+gráfico | near: diagrama
+planner | near: agenda
+decalque | near: adesivo
+banner | near: cartaz
+santinho | near: panfleto
+autobiografia | near: biografia
+documento | near: documentação

# Tools and building
+marreta | near: malho, martelo
+chave de fenda | near: chave
+chave inglesa | near: chave de boca, grifo, chave ajustável, chave
+alicate | near: turquesa, tenaz
+serrote | near: serra
+motosserra | near: serra
+furadeira | near: parafusadeira, broca, perfuradora
+broca | near: verruma, pua
+picareta | near: alvião, chibanca
+lixa | near: lima
+formão | near: cinzel, talhadeira
+cinzel | near: talhadeira, buril, escopro
+trena | near: metro
+colher de pedreiro | near: espátula, trolha, pá de pedreiro
+rolo de pintura | near: rolo
+carrinho de mão | near: carrinho
+lixadeira | near: esmerilhadeira, politriz
+morsa | near: torno, sargento
+ferro de solda | near: soldador, máquina de solda
+prego | near: cravo, tacha
+porca | near: rosca
+arruela | near: anilha
+corrente | near: grilhão, cadeia
+corda | near: cordão, barbante
+barbante | near: cordão
+arame farpado | near: arame
+cano | near: duto, conduíte
+estaca | near: piquete
+pino | near: cavilha
+tijolo | near: bloco, lajota
+cimento | near: concreto, argamassa
+argamassa | near: massa, concreto
+brita | near: cascalho, pedra, pedrisco, pedregulho
+azulejo | near: ladrilho, cerâmica, lajota, porcelanato
+gesso | near: estuque, drywall
+tábua | near: prancha, ripa, madeira
+pau | near: madeira
+viga | near: trave, caibro, barrote
+isopor | near: poliestireno
+mármore | near: granito
+cerâmica | near: argila, barro
+verniz | near: laca, resina
+asfalto | near: piche, betume, pavimento, alcatrão
+paralelepípedo | near: calçamento, pedra de calçamento
+espuma | near: esponja
+aço | near: ferro
+bronze | near: latão
+haste | near: vara, barra
+nó | near: laçada
+solvente | near: removedor
+sucata | near: ferro-velho, tralha
+entulho | near: escombro, destroço
+torquês | near: alicate
+machadinha | near: machado
+trincha | near: pincel
+brocha | near: pincel
+encanamento | near: cano
+porcelana | near: cerâmica
+reboco | near: argamassa
+látex | near: borracha

# Toys and games
+bicho de pelúcia | near: boneco de pelúcia
+urso de pelúcia | near: pelúcia, bicho de pelúcia, urso
+fantoche | near: boneco
+marionete | near: boneco, mamulengo, fantoche
+soldadinho de chumbo | near: soldadinho, soldado de brinquedo
+pião | near: piorra, carrapeta
+bola de gude | near: burca
+bambolê | near: arco, aro
+estilingue | near: funda, setra
+blocos de montar | near: bloquinho
+massinha | near: argila, slime
+bolha de sabão | near: bolha
+frisbee | near: disco
+cavalo de pau | near: cavalinho, cavalo de balanço, cavalo de madeira
+pistola de água | near: arma de água, arma de brinquedo
+corda de pular | near: corda
+figurinha | near: card, adesivo
+autorama | near: pista de carrinho
+patinho de borracha | near: patinho
+carrinho de brinquedo | near: carrinho
+balanço | near: balança, gangorra
+tobogã | near: escorrega, escorregador
+carrossel | near: gira-gira
+carrinho de bate-bate | near: bate-bate
+jogo | near: brincadeira, partida, passatempo
+jogo de cartas | near: carta
+baralho | near: carta, carteado, jogo de cartas
+carta de baralho | near: carta, baralho
+jogo de azar | near: jogatina, aposta
+jogo de tabuleiro | near: tabuleiro, jogo de mesa
+bingo | near: tômbola, víspora, loto
+caça-níquel | near: slot, máquina de cassino
+futebol de botão | near: futebol de mesa, botão
+jogo da memória | near: memória
+palavras cruzadas | near: caça-palavras
+pega-varetas | near: vareta
+dardo | near: flecha, seta
+jogo eletrônico (programa) | near: jogo
+joystick | near: manche
+paciência | near: solitário
+buraco | near: canastra, tranca, biriba
+pife | near: cacheta
+rifa | near: sorteio
+mamulengo | near: fantoche
+dedoche | near: fantoche
+toboágua | near: escorregador, tobogã
+pinball | near: fliperama
+brinquedo | near: jogo

# Weapons
+arma de fogo | near: arma
+revólver | near: pistola, arma, garrucha
+pistola | near: arma
+espingarda | near: rifle, carabina, fuzil, cartucheira
+fuzil | near: metralhadora
+canhão | near: morteiro
+bazuca | near: lança-mísseis, lança-granadas, lança-rojão
+bomba | near: explosivo, dinamite
+granada | near: bomba
+dinamite | near: TNT
+bomba atômica | near: ogiva nuclear
+bomba-relógio | near: bomba
+míssil | near: torpedo, projétil
+bala | near: cartucho, munição
+tanque (de guerra) | near: blindado, carro blindado
+katana | near: espada, sabre
+sabre | near: espada, cimitarra
+sabre de luz | near: espada laser, espada de luz
+punhal | near: faca, estilete, peixeira
+lança | near: pique
+flecha | near: seta
+besta | near: arco e flecha, balista
+tridente | near: forcado, garfo
+catapulta | near: trabuco, trabuquete
+porrete | near: taco, bastão, pau
+cassetete | near: cacete, porrete, bastão
+spray de pimenta | near: gás lacrimogêneo
+armadura | near: arnês
+colete à prova de balas | near: colete, colete blindado
+algema | near: grilhão
+forca | near: cadafalso, patíbulo
+coldre | near: cartucheira
+escopeta | near: espingarda
+mosquete | near: espingarda
+carabina | near: fuzil
+submetralhadora | near: metralhadora
+florete | near: espada
+elmo | near: capacete
+tacape | near: porrete
+couraça | near: armadura
+arco e flecha | near: arco
