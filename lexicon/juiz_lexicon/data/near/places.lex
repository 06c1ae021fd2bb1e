format: 2
# Where tables argue over places: words that many use for a concept, though strictly they are something else.

[lugar]

# Farms and industry
+fazenda | near: sítio, chácara, roça, quinta, propriedade rural
+sítio | near: rancho, roça, granja, casa de campo
+rancho | near: estância, cabana, fazenda, granja, roça
+granja | near: galinheiro, fazenda
+haras | near: estábulo, hípica
+campo | near: gramado
+zona rural (campo) | near: interior, sertão
+plantação | near: cultivo, cultura
+horta | near: canteiro, plantação
+vinhedo | near: vinícola, videira, parreira
+canavial, ~plantação de cana
+cafezal, ~plantação de café | near: fazenda de café
+milharal, ~plantação de milho
+estufa | near: viveiro
+viveiro | near: criadouro, aviário, horto
+pasto | near: capinzal, prado, campo
+celeiro | near: silo, galpão, armazém, estábulo
+estábulo | near: curral
+curral | near: cercado, mangueira
+galinheiro | near: poleiro, capoeira
+canil | near: abrigo de cães, casinha de cachorro
+colmeia | near: apiário, enxame, cortiço, favo
+toca | near: covil, buraco, caverna, esconderijo, cova, antro, loca
+moinho | near: engenho, moenda, azenha
+moinho de vento | near: moinho, cata-vento
+poço | near: fosso, buraco
+fábrica | near: usina
+refinaria | near: usina
+destilaria | near: cachaçaria, engenho
+engenho | near: usina
+vinícola | near: adega
+olaria | near: cerâmica
+estaleiro | near: doca
+hidrelétrica | near: usina, represa, barragem
+usina nuclear, usina atômica | near: reator nuclear
+açude | near: barragem, lago, lagoa, reservatório, represa
+mina | near: mineração, mineradora, lavra
+garimpo | near: lavra, jazida, mina, mineração
+plataforma de petróleo, plataforma petrolífera | near: plataforma, poço de petróleo
+canteiro de obras | near: construção, canteiro
+depósito | near: despensa
+galpão | near: armazém, pavilhão, depósito
+almoxarifado | near: depósito, armazém
+lixão | near: depósito de lixo, lixeira
+ferro-velho | near: sucataria
+siderúrgica | near: metalúrgica, fundição, usina
+serraria | near: marcenaria
+latifúndio | near: fazenda
+dique | near: represa
+hangar | near: galpão
+baia | near: estábulo
+cisterna | near: poço

# Homes and rooms
+prédio | near: condomínio, torre, edificação, bloco
+arranha-céu | near: prédio, edifício, torre
+quitinete | near: estúdio, flat, loft, apartamento
+mansão | near: palácio, casa-grande, casa
+sobrado | near: casarão, duplex
+cabana | near: chalé, casebre, barraca, barraco, bangalô, oca, tapera
+chalé | near: bangalô, casa de campo
+barraco | near: barracão, tapera, maloca
+oca | near: taba
+casa mal-assombrada | near: mansão assombrada, casa do terror, casa fantasma
+cortiço | near: casa de cômodos, favela, pardieiro
+condomínio | near: residencial, conjunto residencial
+castelo | near: palácio, fortaleza, forte
+torre | near: torreão
+torre de controle | near: torre
+muralha | near: muro, paredão, fortificação, baluarte
+estátua | near: escultura
+ponto turístico | near: atração, destino turístico
+ruína | near: destroço, sítio arqueológico
+sítio arqueológico | near: escavação
+abrigo | near: albergue, esconderijo, alojamento, guarida
+esconderijo | near: antro
+bunker | near: abrigo, abrigo subterrâneo, abrigo nuclear
+asilo | near: lar, ancionato
+orfanato | near: abrigo, lar de crianças, casa de acolhimento
+hospedagem | near: estadia
+pousada | near: pensão, albergue, hostel, hotel
+albergue | near: pensão, alojamento, hotel
+resort | near: hotel
+pensão | near: república
+acampamento | near: bivaque, alojamento, acantonamento, campismo
+colônia de férias | near: acampamento, campo de férias
+cômodo | near: ambiente, compartimento, recinto, peça
+quarto | near: aposento
+suíte | near: quarto
+sala | near: salão
+sala de estar | near: sala, sala de TV
+sala de jantar | near: copa, refeitório
+sala de espera | near: recepção, antessala
+sala de reunião | near: sala de conferências
+cozinha | near: copa
+banheiro | near: privada, lavatório
+área de serviço (de casa) | near: área
+despensa | near: dispensa, copa
+closet | near: guarda-roupa, armário, vestiário
+sótão | near: forro
+porão | near: subsolo
+garagem | near: estacionamento
+varanda | near: terraço, área, deque, marquise
+terraço | near: cobertura, pátio
+quintal | near: jardim, pátio
+pátio | near: átrio
+canteiro | near: jardim, jardineira
+gramado (relva) | near: grama, relva, jardim
+corredor | near: passagem, galeria, hall
+saguão | near: recepção, entrada, foyer, salão, antessala
+recepção | near: portaria
+portaria | near: guarita, entrada
+guarita | near: cabine, posto de vigia
+escadaria | near: escada
+telhado | near: teto, cobertura, laje
+entrada | near: acesso, porta, portão
+adega | near: cave, bodega
+escritório | near: firma
+vestiário | near: provador, balneário, camarim, trocador
+provador | near: cabine, trocador
+camarim | near: bastidores
+cabine | near: camarote
+convés | near: tombadilho
+sauna | near: termas
+sede | near: matriz, quartel-general, base
+tenda | near: toldo, cabana
+cativeiro | near: cárcere, prisão
+passagem | near: acesso, caminho, travessia
+passagem secreta | near: túnel secreto, porta secreta
+caixa-forte | near: cofre
+área de lazer | near: área de recreação, espaço de lazer
+fachada | near: frente, frontispício
+flat | near: apartamento
+lavabo | near: banheiro
+campanário | near: torre
+memorial | near: monumento

# Institutions
+escola | near: educandário, ginásio
+internato | near: pensionato, reformatório
+creche | near: berçário, escolinha, jardim de infância, maternal, pré-escola
+jardim de infância | near: escolinha, prezinho, jardim, educação infantil
+escola de samba | near: agremiação
+universidade | near: campus, centro universitário, academia, instituto
+sala de aula | near: sala
+auditório | near: anfiteatro, plateia, teatro, salão nobre, público
+observatório | near: planetário, mirante
+arquivo | near: acervo
+hospital | near: clínica
+maternidade | near: berçário, hospital
+pronto-socorro | near: hospital, posto de saúde
+hospício | near: sanatório, clínica psiquiátrica, asilo
+clínica | near: consultório
+clínica veterinária | near: veterinária, consultório veterinário, pet shop
+posto de saúde | near: posto, ambulatório, UPA, posto médico
+enfermaria | near: ambulatório
+centro cirúrgico, bloco cirúrgico | near: sala de operação
+necrotério | near: mortuário, casa mortuária
+igreja | near: templo
+catedral | near: igreja, basílica, matriz
+basílica | near: igreja, santuário
+capela | near: igreja, igrejinha, santuário
+paróquia | near: freguesia, matriz, igreja
+santuário | near: igreja, templo
+mosteiro | near: claustro
+abadia | near: convento, monastério, mosteiro
+altar | near: oratório, presbitério
+túmulo | near: lápide, sarcófago
+mausoléu | near: tumba, jazigo, sepulcro, túmulo, sepultura
+catacumba | near: cripta, tumba, túmulo, ossuário
+velório | near: funeral, capela mortuária, funerária
+repartição pública | near: secretaria, departamento
+prefeitura | near: câmara municipal
+parlamento | near: câmara, assembleia
+senado | near: congresso, parlamento
+tribunal | near: vara, júri, juízo
+cartório | near: registro civil
+embaixada | near: consulado
+sindicato | near: associação
+delegacia | near: distrito, polícia, comissariado
+prisão | near: cela, cana, detenção
+cela | near: carceragem
+masmorra | near: cárcere, prisão, cela
+campo de concentração | near: campo de extermínio, campo de prisioneiros
+quartel | near: batalhão, regimento, base militar
+corpo de bombeiros | near: bombeiro
+trincheira | near: barricada, vala
+campo de batalha | near: front, frente de batalha, zona de guerra, campo de guerra
+instituto | near: instituição, fundação
+sanatório | near: hospital
+policlínica | near: clínica
+ambulatório | near: clínica
+cripta | near: túmulo
+quartel-general | near: quartel
+cidadela | near: fortaleza
+biblioteca | near: livraria
+secretaria | near: ministério

# Landforms and waters
+natureza | near: meio ambiente
+morro | near: monte, serra, elevação, montanha
+pico | near: monte, ápice, montanha
+serra | near: monte, montanha
+cratera | near: buraco
+buraco | near: cova, fossa, cavidade, furo, orifício, abertura, brecha, fenda
+vale | near: várzea, baixada
+cânion | near: ravina, despenhadeiro, vale
+penhasco | near: rochedo, desfiladeiro, barranco, ribanceira, paredão, penedo, rocha
+falésia | near: escarpa, arriba, paredão, barranco, penhasco
+barranco | near: encosta, ravina
+encosta | near: ladeira, escarpa, rampa, subida
+rochedo | near: rocha, pedra, penha
+chapada | near: platô, tabuleiro, planalto
+planície | near: campina, pradaria
+caverna | near: cova, lapa, grota
+duna | near: areal, monte de areia
+ilha deserta | near: ilha
+arquipélago | near: ilha
+cabo | near: ponta, pontal, península
+litoral | near: margem
+praia | near: beira-mar, orla, costa, litoral, areal
+margem | near: borda, beirada, ribeira
+fundo do mar | near: leito marinho, profundezas, fundo do oceano
+baía | near: golfo, angra
+estreito | near: canal
+recife de coral | near: recife, coral
+riacho | near: sanga, rio
+foz | near: barra
+fonte | near: bica, mina
+nascente | near: mina, cabeceira, mina d'água, fonte
+cachoeira | near: corredeira
+lago | near: represa
+pântano | near: lamaçal, lodaçal, atoleiro
+mangue | near: brejo, pântano
+geleira | near: iceberg, banquisa
+bioma | near: habitat
+floresta | near: mato, matagal
+bosque | near: mata, floresta, matagal, selva
+floresta tropical | near: selva, floresta, floresta equatorial, mata tropical
+mato | near: capoeira, capinzal, moita
+clareira | near: descampado
+pradaria | near: estepe
+paisagem | near: vista, cenário
+habitat | near: ambiente
+lamaçal | near: lama, lameiro, lamaceiro
+poça | near: charco
+terra firme | near: terra, continente
+ilhota | near: ilha
+atol | near: recife
+igarapé | near: riacho
+delta | near: foz
+laguna | near: lago
+vala | near: buraco
+cume (de montanha) | near: ápice, crista
+fiorde | near: baía, enseada
+canal | near: hidrovia, vala

# Leisure
+museu | near: galeria, memorial
+galeria de arte | near: pinacoteca
+centro cultural | near: espaço cultural
+teatro | near: casa de espetáculos
+anfiteatro | near: arena, teatro
+ópera | near: teatro
+palco | near: cena, ribalta, estrado
+plateia | near: público, audiência
+camarote | near: frisa, área VIP
+picadeiro | near: arena
+casa de shows | near: casa noturna, boate
+cabaré | near: bordel, casa noturna, prostíbulo, boate
+bordel | near: zona, casa de prostituição
+salão de festas | near: salão, salão de baile, espaço de eventos
+pista de dança | near: pista, salão de dança
+fliperama | near: casa de jogos, salão de jogos
+parque | near: praça, bosque, jardim
+parque de diversões | near: parque, parquinho
+parque temático | near: parque de diversões
+parque nacional | near: reserva, reserva natural, reserva florestal
+parquinho | near: parque
+reserva natural | near: unidade de conservação, santuário ecológico
+safári | near: savana
+mirante | near: ponto de observação
+clube | near: associação, grêmio, agremiação
+balneário | near: termas, estância
+termas | near: spa, fonte termal, caldas
+estádio | near: campo, campo de futebol
+estádio de futebol | near: estádio, arena, campo de futebol
+ginásio | near: quadra, arena, centro esportivo
+quadra | near: campo
+quadra de tênis | near: quadra, campo de tênis
+campo de futebol | near: campo, gramado, relvado
+pista de skate | near: rampa de skate, half-pipe
+pista de patinação | near: ringue de patinação
+estação de esqui | near: pista de esqui
+autódromo | near: pista
+hipódromo | near: jóquei, hípica, prado
+ringue | near: arena, tatame
+kartódromo | near: autódromo
+octógono | near: ringue
+palanque | near: palco

# Shops and eateries
+comércio | near: negócio
+loja | near: comércio, estabelecimento
+shopping | near: galeria
+mercado | near: feira, armazém
+supermercado | near: mercadinho, minimercado, mercearia, súper
+mercearia | near: armazém, quitanda
+feira | near: sacolão, quitanda
+hortifrúti | near: feira, verdureira, fruteira
+padaria | near: confeitaria
+confeitaria | near: pastelaria, loja de doces, bomboniere, boleria
+açougue | near: frigorífico
+peixaria | near: mercado de peixe
+sebo | near: livraria
+banca de jornal | near: jornaleiro, quiosque, revistaria
+quiosque | near: barraca, estande
+joalheria | near: relojoaria
+ótica | near: oculista
+perfumaria | near: loja de cosméticos
+sapataria | near: sapateiro
+loja de roupas | near: confecção
+brechó | near: bazar
+loja de conveniência | near: mercadinho
+loja de material de construção | near: depósito, casa de construção
+pet shop | near: casa de ração, banho e tosa, agropecuária
+bazar | near: armarinho
+concessionária | near: revenda, agência de carros
+churrascaria | near: rodízio
+lanchonete | near: cantina, bar, cafeteria, café, restaurante
+hamburgueria | near: fast-food, lanchonete
+cantina | near: refeitório, restaurante
+cafeteria | near: casa de chá
+bar | near: bodega
+taverna | near: tasca, bodega, boteco, botequim, estalagem, bar
+cervejaria | near: choperia, pub
+banco | near: agência
+bolsa de valores | near: mercado de ações
+correio | near: posto dos correios
+imobiliária | near: corretora de imóveis
+salão de beleza | near: cabeleireira
+barbearia | near: cabeleireiro, salão, salão de beleza
+spa | near: clínica de estética
+oficina mecânica | near: oficina, mecânico, autocenter
+borracharia | near: borracheiro
+gráfica | near: copiadora
+empresa | near: negócio, corporação, organização, empreendimento, sociedade
+estúdio | near: set, gravadora
+bilheteria | near: guichê
+guichê | near: balcão, caixa
+estande | near: barraca, banca
+filial | near: franquia, subsidiária, unidade
+cooperativa | near: associação
+emissora | near: canal, estação
+funilaria | near: lanternagem
+hipermercado | near: supermercado, mercado
+videolocadora | near: locadora
+bistrô | near: restaurante
+fast-food | near: lanchonete
+bandejão | near: refeitório
+pub | near: bar
+ateliê | near: oficina, estúdio
+agência | near: filial, sucursal

# Space and beyond
+espaço | near: céu
+cometa | near: meteoro, estrela cadente, asteroide
+asteroide | near: meteoro, meteorito
+meteoro | near: meteorito
+atmosfera | near: ar
+estação espacial | near: base espacial, estação orbital
+inferno | near: submundo
+purgatório | near: limbo
+além | near: vida após a morte, mundo dos mortos, plano espiritual

# Settlements and streets
+país | near: Estado
+reino | near: império, reinado, monarquia
+colônia | near: possessão
+território | near: área, região, terra, domínio
+região | near: área, zona
+estado | near: província
+estado brasileiro | near: estado
+condado | near: comarca
+distrito | near: bairro
+metrópole | near: capital, cidade
+cidade-fantasma | near: cidade abandonada
+vila | near: cidadezinha
+aldeia | near: vilarejo, povoado, lugarejo, povoação, vila, arraial
+quilombo | near: mocambo
+bairro | near: vizinhança, vila
+favela | near: periferia, quebrada, gueto
+subúrbio | near: arredores
+gueto | near: periferia
+centro | near: centro comercial
+vizinhança | near: proximidade, imediações, cercania
+interior | near: sertão
+fronteira | near: limite, raia, borda
+quarteirão | near: quadra, bloco
+terreno | near: terra, gleba, área
+rua | near: logradouro, estrada
+avenida | near: alameda, rua
+beco | near: travessa
+ladeira | near: subida, descida, rampa, morro, lomba
+esquina | near: cruzamento, canto
+cruzamento | near: interseção, bifurcação
+rotatória | near: trevo, retorno, girador
+calçadão | near: orla, calçada
+faixa de pedestres | near: faixa, faixa de segurança
+ciclovia | near: ciclorrota, pista de bicicleta
+praça | near: jardim
+coreto | near: gazebo
+chafariz | near: repuxo, bica
+estrada | near: pista, caminho
+rodovia | near: estrada, pista
+atalho | near: desvio, vereda, caminho
+túnel | near: galeria
+estacionamento | near: parqueamento
+esgoto | near: bueiro, fossa, galeria, cloaca
+aeroporto | near: campo de aviação, campo de pouso
+estação | near: terminal
+estação de trem | near: estação, ferroviária
+rodoviária | near: terminal
+ponto de ônibus | near: ponto, abrigo de ônibus
+ferrovia | near: trilho, linha de trem, via férrea
+porto | near: cais, doca, ancoradouro
+marina | near: píer, ancoradouro, iate clube, cais, porto
+zona | near: setor
+rota | near: roteiro, trajetória, rumo, caminho
+endereço | near: morada, localização, domicílio
+alameda | near: rua
+travessa | near: rua
+bulevar | near: avenida
+trevo | near: cruzamento
+trilha | near: caminho, atalho
+viaduto | near: ponte
+passarela (de pedestres) | near: ponte
+aqueduto | near: adutora
