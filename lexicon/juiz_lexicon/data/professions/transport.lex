format: 1
# Transport, delivery and tourism.

[profissao]
motorista, condutor, chofer | g: condutora | is: profissional | fam: motor | tr: driver; conductor, chófer; chauffeur, conducteur; autista; Fahrer
taxista, motorista de táxi, chofer de praça, ~condutor de táxi | is: motorista | fam: táxi | tr: taxi driver, cabbie; taxista; chauffeur de taxi; tassista; Taxifahrer
caminhoneiro, ~motorista de caminhão, camionista | g: caminhoneira | is: motorista | fam: caminhão | tr: trucker, truck driver; camionero; camionneur, routier; camionista; Lastwagenfahrer
~motorista de ônibus, ~motorista de autocarro, ~condutor de ônibus | is: motorista | tr: bus driver; conductor de autobús; chauffeur de bus; autista di autobus; Busfahrer
motorista de aplicativo, ~motorista de Uber, uber, ~motorista de app | is: motorista | tr: rideshare driver; conductor de aplicación; chauffeur VTC; autista Uber; Uber-Fahrer
motoboy, motofretista, motobói, moto-boy | g: motogirl | is: entregador, motociclista | fam: moto | tr: motorcycle courier; motomensajero; coursier; pony express; Motorradkurier
motociclista, motoqueiro, motard | g: motoqueira | also: individuo | fam: moto, motocicleta | tr: biker, motorcyclist; motociclista; motard; motociclista; Motorradfahrer
entregador, estafeta | g: entregadora | is: trabalhador | fam: entrega, entregar | tr: delivery man, courier; repartidor; livreur; fattorino; Lieferant
carteiro, ~entregador de cartas | g: carteira | is: entregador, mensageiro | also: individuo | fam: carta | tr: mailman, postman; cartero; facteur; postino; Briefträger
mensageiro | g: mensageira | is: trabalhador | fam: mensagem | tr: messenger; mensajero; messager; messaggero; Bote
cobrador, trocador, cobrador de ônibus | g: cobradora, trocadora | is: trabalhador | fam: cobrar, cobrança | tr: fare collector, conductor; cobrador; receveur; bigliettaio; Schaffner
manobrista, valet, manobreiro | is: motorista | fam: manobra, manobrar | tr: valet; aparcacoches; voiturier; parcheggiatore; Einparker
frentista, gasolineiro | g: gasolineira | is: atendente | tr: gas station attendant; gasolinero; pompiste; benzinaio; Tankwart
maquinista, condutor de trem | is: ferroviário | fam: máquina | tr: train driver; maquinista; conducteur de train; macchinista; Lokführer
ferroviário | g: ferroviária | is: trabalhador | fam: ferrovia | tr: railwayman; ferroviario; cheminot; ferroviere; Eisenbahner
piloto | g: pilota | is: profissional | also: individuo | fam: pilotar, pilotagem | tr: pilot; piloto; pilote; pilota; Pilot
piloto de avião, aviador, ~piloto de aeronave | g: aviadora, pilota de avião | is: piloto, tripulante | also: individuo | tr: aviator, airline pilot; aviador; aviateur; aviatore; Flieger, Pilot
copiloto | g: copilota | is: piloto, tripulante | tr: copilot; copiloto; copilote; copilota; Kopilot
~comandante de avião, ~comandante de aeronave | is: comandante, piloto de avião
aeromoça, comissária de bordo, comissária de voo, comissária, hospedeira de bordo, assistente de bordo, hospedeira | g: aeromoço, comissário de bordo, comissário de voo, comissário | is: tripulante | tr: flight attendant, stewardess; azafata; hôtesse de l'air; hostess; Flugbegleiterin, Stewardess
controlador de voo, controlador de tráfego aéreo, controlador aéreo | g: controladora de voo | is: profissional | tr: air traffic controller; controlador aéreo; aiguilleur du ciel; controllore di volo; Fluglotse
tripulante | is: profissional | fam: tripulação | tr: crew member; tripulante; membre d'équipage; membro dell'equipaggio; Besatzungsmitglied
marinheiro, marujo, marítimo, homem do mar | g: marinheira, maruja | is: tripulante | also: individuo | fam: mar, marinha, marinho | tr: sailor, seaman; marinero; marin, matelot; marinaio; Matrose, Seemann
navegador, navegante | g: navegadora | is: marinheiro | also: individuo | fam: navegar, navegação, nave, navio | tr: navigator; navegante; navigateur; navigatore; Seefahrer
barqueiro | g: barqueira | is: trabalhador | fam: barco, barca | tr: boatman, ferryman; barquero; batelier; barcaiolo; Fährmann
gondoleiro | g: gondoleira | is: barqueiro | fam: gôndola | tr: gondolier; gondolero; gondolier; gondoliere; Gondoliere
estivador | g: estivadora | is: portuário, carregador | fam: estiva | tr: docker, longshoreman; estibador; docker; scaricatore; Hafenarbeiter
carregador | g: carregadora | is: trabalhador | fam: carga, carregar | tr: porter; cargador; porteur; facchino; Träger
cocheiro, boleeiro | g: cocheira | is: trabalhador | fam: coche | tr: coachman; cochero; cocher; cocchiere; Kutscher
carroceiro | g: carroceira | is: trabalhador | fam: carroça | tr: carter; carretero; charretier; carrettiere; Fuhrmann
guia | is: profissional | fam: guiar | tr: guide; guía; guide; guida; Führer
guia turístico, guia de turismo, cicerone | g: guia turística | is: guia | tr: tour guide; guía turístico; guide touristique; guida turistica; Reiseführer
agente de viagens, agente de turismo | is: agente | tr: travel agent; agente de viajes; agent de voyages; agente di viaggio; Reisekaufmann
ascensorista, cabineiro | is: trabalhador | tr: elevator operator; ascensorista; liftier; ascensorista; Liftboy
faroleiro | g: faroleira | is: trabalhador | fam: farol | tr: lighthouse keeper; farero; gardien de phare; guardiano del faro; Leuchtturmwärter
motorista particular | is: motorista
~motorista de ambulância | is: motorista
~motorista de van, perueiro | g: perueira | is: motorista
mototaxista, moto-taxista | is: motociclista, taxista | tr: motorcycle taxi driver; mototaxista; moto-taxi; mototassista; Motorradtaxifahrer
carreteiro | g: carreteira | is: caminhoneiro
cegonheiro | is: caminhoneiro
guincheiro | is: motorista
freteiro, transportador | g: freteira | is: motorista
motorneiro, guarda-freio | is: motorista
~motorista escolar | is: motorista
metroviário | g: metroviária | is: ferroviário
chefe de estação | is: ferroviário
~entregador de pizza | g: ~entregadora de pizza | is: entregador | tr: pizza boy; repartidor de pizza; livreur de pizza; fattorino della pizza; Pizzabote
~entregador de aplicativo, ~entregador de iFood | g: ~entregadora de aplicativo | is: entregador
~entregador de jornal | g: ~entregadora de jornal | is: entregador
bikeboy | is: entregador
~piloto de helicóptero | is: piloto
piloto de caça | is: piloto de avião, militar
~aviador militar | is: piloto de avião, militar
piloto comercial | is: piloto de avião
piloto agrícola | is: piloto de avião
~piloto de ultraleve | is: piloto de avião
piloto de testes, piloto de provas | is: piloto
~piloto de drone | is: piloto
balonista | is: piloto
aeronauta | is: tripulante
aeroviário | g: aeroviária | is: trabalhador
capitão de navio, comandante de navio, capitão, comandante | g: capitã de navio, capitã | is: marinheiro, comandante | tr: sea captain; capitán de barco; capitaine de navire; capitano di nave; Schiffskapitän
timoneiro | g: timoneira | is: marinheiro | tr: helmsman; timonel; timonier; timoniere; Steuermann
grumete | is: marinheiro
contramestre | is: marinheiro
imediato | is: marinheiro
prático | is: marinheiro
submarinista | is: marinheiro
balseiro | g: balseira | is: barqueiro
~piloto de barco, ~piloto de lancha | is: piloto, barqueiro
canoeiro | g: canoeira | is: barqueiro
portuário | g: portuária | is: trabalhador
charreteiro | g: charreteira | is: cocheiro
maleiro, bagageiro, ~carregador de malas | is: carregador
~mensageiro de hotel | is: mensageiro, carregador
lavador de carros | g: lavadora de carros | is: trabalhador
turismólogo | g: turismóloga | is: profissional
sherpa, xerpa | is: guia
mecânico de voo | is: mecânico, tripulante
