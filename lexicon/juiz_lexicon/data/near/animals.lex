format: 2
# Words that many use for these animals, though they are not strictly the same; and some further names.

[animal]
# Birds
+galinha | near: galeto
+frango | near: galo, galeto
+peru | near: chester
+codorna | near: perdiz, inhambu
+perdiz | near: inhambu
+jacu | near: mutum, jacutinga
+galinha caipira | near: frango caipira
+garnisé | near: galinha
+capão | near: galo, frango
+galo de briga | near: galo, galo índio
+avestruz | near: ema, emu
+ema | near: emu
+águia | near: gavião, falcão
+gavião | near: falcão, milhafre
+falcão | near: açor
+harpia | near: gavião, águia
+carcará | near: gavião, falcão
+mocho | near: coruja, corujão
+suindara | near: coruja
+urubu | near: abutre, corvo
+condor | near: urubu, abutre
+pato | near: marreco, ganso
+ganso | near: cisne, marreco
+pato-real | near: marreco
+gaivota | near: albatroz, trinta-réis, atobá, fragata
+albatroz | near: petrel
+garça | near: cegonha
+tuiuiú | near: cegonha, garça
+grou | near: garça, cegonha
+guará (ave) | near: íbis, flamingo
+íbis | near: garça
+colhereiro | near: flamingo
+biguá | near: mergulhão
+atobá | near: mergulhão
+saracura | near: frango-d'água
+jaçanã | near: frango-d'água
+quero-quero | near: abibe
+papagaio | near: maritaca, arara
+periquito | near: maritaca
+maritaca | near: maracanã, jandaia, caturrita
+ararinha-azul | near: arara-azul
+arara-canindé | near: arara-azul
+maracanã | near: arara
+calopsita | near: cacatua, periquito
+agapórnis | near: periquito
+ararajuba | near: arara, papagaio
+rolinha | near: pombo, juriti
+asa-branca | near: pombo
+pombo-correio, pombo-mensageiro
+araçari | near: tucano
+calau | near: tucano
+urutau | near: bacurau, coruja
+andorinhão | near: andorinha
+canário-da-terra | near: canário
+sabiá | near: tordo
+sabiá-laranjeira | near: sabiá
+pardal | near: tico-tico
+melro | near: graúna
+graúna | near: chupim
+corvo | near: gralha
+gaio | near: gralha
+pega-rabuda | near: gralha
+pintarroxo | near: pisco
+curió | near: bicudo
+pintinho | near: frango, franguinho
+ave canora | near: pássaro
+ave doméstica | near: galináceo
+açor | near: gavião
+caburé | near: coruja
+socó | near: garça
+jandaia | near: periquito
+tuim | near: periquito
+caturrita | near: periquito
+galo-de-campina | near: cardeal
+ave marinha | near: ave aquática
+beija-flor, chupa-flor
+joão-de-barro, joão-barreiro
+ave de rapina, ave de presa
+pica-pau, pinica-pau
+coruja-buraqueira, coruja-do-campo

# Carnivores
+onça | near: leopardo, pantera
+onça-pintada | near: leopardo, pantera
+puma, onça-vermelha | near: onça, pantera
+leopardo | near: pantera, guepardo
+pantera-negra | near: pantera
+jaguatirica | near: gato-do-mato, gato-maracajá, onça
+gato-maracajá | near: gato-do-mato
+lince | near: caracal, gato-selvagem
+tigre-de-bengala | near: tigre
+lobo | near: coiote
+lobo-cinzento | near: lobo
+coiote | near: chacal
+raposa | near: cachorro-do-mato
+feneco | near: raposa
+dingo | near: cachorro-selvagem, cachorro
+mabeco | near: cachorro-selvagem
+cachorro-vinagre | near: cachorro-do-mato
+urso-cinzento | near: urso-pardo
+ariranha | near: lontra
+lontra-marinha | near: lontra
+doninha | near: furão, fuinha, arminho
+marta | near: fuinha, vison
+guaxinim | near: quati
+suricato | near: mangusto
+cangambá | near: gambá
+gambá | near: raposa, cuíca
+ratel | near: texugo
+carcaju | near: texugo
+civeta | near: gineta
+graxaim | near: raposa
+mão-pelada | near: guaxinim
+mangusto | near: fuinha
+leopardo-das-neves, pantera-das-neves

# Dogs and cats
+vira-lata | near: cachorro de rua
+vira-lata caramelo | near: vira-lata
+pastor-alemão | near: cão policial, pastor
+labrador | near: golden retriever
+pitbull | near: american bully, bull terrier
+pinscher | near: chihuahua
+dachshund | near: bassê
+buldogue francês | near: buldogue, pug
+shih-tzu | near: lhasa apso
+husky | near: malamute
+lulu-da-pomerânia | near: spitz
+cão farejador | near: cão policial, sabujo
+sabujo | near: cão de caça
+perdigueiro | near: braco, cão de caça
+fila | near: mastim
+persa | near: angorá
+cão-guia | near: cão de assistência

# Farm animals and pets
+boi | near: gado
+touro | near: boi
+vaca leiteira | near: vaca
+bezerro | near: novilho
+zebu | near: boi
+nelore | near: zebu, boi
+búfalo | near: bisão
+bovino | near: gado
+gado | near: rebanho, boiada, manada
+rebanho | near: manada
+manada | near: boiada, bando
+matilha | near: alcateia
+enxame | near: colmeia
+pônei | near: potro
+garanhão | near: cavalo
+pangaré | near: cavalo
+mustangue | near: cavalo selvagem
+puro-sangue | near: cavalo de corrida
+potro | near: cavalo
+burro | near: mula
+cordeiro | near: carneiro, cabrito
+cabrito | near: bode
+leitão | near: porco, porquinho
+dromedário | near: camelo
+lhama | near: alpaca, guanaco, vicunha
+alpaca | near: vicunha
+vicunha | near: guanaco
+coelho | near: lebre
+hamster | near: rato, porquinho-da-índia, gerbo
+porquinho-da-índia | near: preá
+gerbo | near: rato
+novilho | near: touro

# Extinct and mythical animals
+brontossauro | near: braquiossauro, apatossauro, diplodoco
+braquiossauro | near: diplodoco
+pterodáctilo | near: pterossauro, pteranodonte, dinossauro
+pterossauro | near: dinossauro
+plesiossauro | near: dinossauro
+mosassauro | near: dinossauro
+mamute | near: mastodonte
+megalodonte | near: tubarão
+grifo | near: hipogrifo
+kraken | near: lula-gigante, polvo gigante, monstro marinho
+leviatã | near: monstro marinho, serpente marinha
+animal pré-histórico | near: animal extinto
+animal mitológico | near: ser mitológico, criatura mitológica

# Fish
+cação | near: tubarão
+jamanta | near: arraia
+peixe-serra | near: tubarão-serra
+sardinha | near: arenque, manjuba
+anchova | near: aliche, manjuba
+merluza | near: pescada
+pescada | near: corvina
+garoupa | near: badejo, cherne
+peixe-espada | near: marlim
+marlim | near: peixe-vela
+peixe-agulha | near: agulhão
+enguia | near: peixe-elétrico, lampreia, muçum
+dourado | near: dourada, peixe-dourado
+pintado | near: surubim
+tambaqui | near: pacu
+truta | near: salmão
+linguado | near: solha
+peixe-lanterna | near: tamboril, peixe-pescador
+cascudo | near: limpa-vidro
+alevino | near: filhote de peixe
+bonito | near: atum
+albacora | near: atum
+mero | near: garoupa
+moreia | near: enguia
+congro | near: enguia
+cachara | near: surubim
+mandi | near: bagre
+carpa koi | near: carpa
+cavalinha | near: cavala, sardinha
+carapau | near: cavala

# Groupings
+animal de estimação | near: animal doméstico, mascote
+fera | near: animal selvagem, besta
+animal marinho | near: animal aquático
+predador | near: carnívoro, caçador
+parasita | near: verme
+herbívoro | near: vegetariano

# Insects and other invertebrates
+saúva | near: formiga
+tanajura | near: formiga, saúva
+abelha | near: vespa
+mamangava | near: abelha, vespa
+cupim, formiga-branca
+mosca | near: mosquito
+borrachudo | near: mosquito, pernilongo, maruim
+mosquito-da-dengue | near: mosquito, pernilongo
+mosca-varejeira | near: mosca
+mutuca | near: mosca
+barbeiro | near: percevejo
+maria-fedida | near: percevejo
+pulgão | near: cochonilha
+borboleta | near: mariposa
+mariposa | near: traça, bruxa
+larva | near: verme
+taturana | near: lagarta
+casulo | near: crisálida
+bicho-da-goiaba | near: larva
+berne | near: larva, bicheira
+coró | near: larva
+escaravelho | near: besouro
+rola-bosta | near: besouro
+grilo | near: gafanhoto, esperança
+esperança | near: gafanhoto
+tesourinha | near: lacraia
+tarântula | near: aranha
+centopeia | near: piolho-de-cobra
+lula | near: choco
+mexilhão | near: marisco
+sururu | near: mexilhão, marisco
+amêijoa | near: berbigão, marisco
+ostra | near: marisco
+caracol | near: lesma
+escargô | near: caracol
+búzio | near: concha, caramujo
+lagosta | near: lagostim
+camarão | near: lagostim
+krill | near: camarão
+guaiamum | near: caranguejo
+maria-farinha | near: siri, caranguejo
+santola | near: caranguejo
+ermitão | near: caranguejo
+tatuzinho-de-jardim | near: tatu-bola
+caravela | near: água-viva
+coral | near: pólipo, recife
+minhoca | near: verme
+lombriga | near: verme
+tênia | near: verme
+lêndea | near: piolho
+lagarta | near: larva
+micuim | near: carrapato
+lavagante | near: lagosta
+pitu | near: camarão, lagostim
+siri | near: caranguejo
+caruncho | near: broca, carcoma

# Reptiles and amphibians
+víbora | near: cobra
+jararaca | near: urutu
+cobra-coral | near: falsa-coral
+jiboia | near: sucuri, píton
+sucuri | near: píton
+mamba-negra | near: mamba
+lagartixa | near: calango, lagarto
+calango | near: lagarto
+teiú | near: lagarto
+camaleão | near: iguana
+dragão-de-komodo | near: varano
+jabuti | near: cágado, tartaruga
+cágado | near: tartaruga
+tartaruga-marinha | near: tartaruga
+tartaruga-gigante | near: jabuti
+jacaré | near: crocodilo
+aligátor | near: crocodilo, jacaré
+gavial | near: crocodilo
+sapo | near: rã, perereca
+rã | near: perereca
+sapo-cururu | near: sapo, sapo-boi
+axolote | near: salamandra
+cobra-cega | near: cobra-de-duas-cabeças
+jararacuçu | near: jararaca
+geco | near: lagartixa
+tracajá | near: cágado, tartaruga
+tritão (anfíbio) | near: salamandra

# Wild mammals
+chimpanzé | near: macaco
+gorila | near: macaco
+orangotango | near: macaco
+babuíno | near: mandril, macaco
+mico | near: macaco
+sagui | near: mico
+mico-leão-dourado | near: mico-leão, mico
+mico-leão | near: mico
+macaco-prego | near: mico
+elefante-africano | near: elefante
+rena | near: alce, cervo
+alce | near: cervo
+gazela | near: antílope, impala, corça
+impala | near: antílope
+javali | near: porco-do-mato
+queixada | near: porco-do-mato, cateto, javali
+cateto | near: porco-do-mato
+javali-africano | near: javali
+cabra-montês | near: cabra
+camundongo | near: rato, ratazana
+ratazana | near: rato
+rato de laboratório | near: cobaia, camundongo, rato
+paca | near: cutia
+marmota | near: cão-da-pradaria
+ouriço-cacheiro | near: ouriço, porco-espinho
+wallaby | near: canguru
+raposa-voadora | near: morcego
+orca | near: baleia
+jubarte | near: baleia
+cachalote | near: baleia
+beluga | near: baleia
+boto-cor-de-rosa | near: boto, golfinho
+golfinho-nariz-de-garrafa | near: golfinho
+foca | near: leão-marinho, lobo-marinho
+leão-marinho | near: lobo-marinho, morsa
+elefante-marinho | near: foca, morsa, leão-marinho
+peixe-boi | near: dugongo
+bonobo | near: chimpanzé
+gamo | near: veado
+javaporco | near: javali
+ouriço | near: porco-espinho
+boto | near: golfinho
+toninha | near: golfinho, boto
+bugio | near: macaco
+pangolim | near: tamanduá
