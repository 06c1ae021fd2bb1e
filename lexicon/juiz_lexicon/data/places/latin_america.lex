format: 1
# Cities and landmarks of Central and South America, outside Brazil.
[lugar]
Cordilheira dos Andes, Andes | is: serra | in: América do Sul | fam: andino | tr: Andes; Andes; Andes; Ande; Anden
Rio da Prata | is: rio | in: Argentina, Uruguai | fam: ?platino
Terra do Fogo | is: arquipélago | in: Patagônia
Chaco | is: região | in: Paraguai
# Argentina
Buenos Aires | is: capital, metrópole | in: Argentina | fam: ?bonaerense, buenairense | tr: Buenos Aires; Buenos Aires; Buenos Aires; Buenos Aires; Buenos Aires
Bariloche, San Carlos de Bariloche | is: cidade, estação de esqui | in: Argentina, Cordilheira dos Andes, Patagônia | tr: Bariloche; Bariloche; Bariloche; Bariloche; Bariloche
Mendoza | is: cidade, província | in: Argentina | fam: mendocino
Córdoba | is: cidade | in: Argentina | fam: cordobês
Rosário | is: cidade | in: Argentina | fam: rosarino
Mar del Plata | is: cidade, praia | in: Argentina | fam: marplatense
La Plata | is: cidade | in: Argentina | fam: platense
Ushuaia | is: cidade | in: Argentina, Terra do Fogo
El Calafate | is: cidade | in: Argentina, Patagônia
Puerto Iguazú | is: cidade | in: Argentina
Casa Rosada | is: palácio, ponto turístico | in: Buenos Aires
Caminito | is: rua, ponto turístico | in: La Boca
La Boca | is: bairro | in: Buenos Aires
La Bombonera, Bombonera | is: estádio de futebol | in: La Boca
Monumental de Núñez | is: estádio de futebol | in: Buenos Aires
Recoleta | is: bairro, cemitério | in: Buenos Aires
Puerto Madero | is: bairro | in: Buenos Aires
San Telmo | is: bairro | in: Buenos Aires
Teatro Colón | is: ópera | in: Buenos Aires
Praça de Maio, Plaza de Mayo | is: praça | in: Buenos Aires
Obelisco de Buenos Aires | is: obelisco | in: Buenos Aires
Ezeiza | is: aeroporto internacional | in: Buenos Aires
Aconcágua | is: pico | in: Argentina, Cordilheira dos Andes | tr: Aconcagua; Aconcagua; Aconcagua; Aconcagua; Aconcagua
Perito Moreno | is: geleira, ponto turístico | in: Argentina, Patagônia
Fitz Roy | is: pico | in: Argentina, Cordilheira dos Andes, Patagônia
# Uruguay, Paraguay and Chile
Montevidéu, Montevideo | is: capital, metrópole | in: Uruguai | fam: montevideano | tr: Montevideo; Montevideo; Montevideo; Montevideo; Montevideo
Punta del Este | is: cidade, praia, balneário | in: Uruguai | tr: Punta del Este; Punta del Este; Punta del Este; Punta del Este; Punta del Este
Colônia do Sacramento | is: cidade histórica | in: Uruguai
Rivera | is: cidade | in: Uruguai | fam: riverense
Estádio Centenário | is: estádio de futebol | in: Montevidéu
Assunção, Asunción | is: capital | in: Paraguai | fam: assuncenho | tr: Asuncion; Asunción; Asuncion; Asunción; Asunción
Ciudad del Este, Cidade do Leste | is: cidade | in: Paraguai
Pedro Juan Caballero | is: cidade | in: Paraguai
Santiago, Santiago do Chile | is: capital, metrópole | in: Chile | fam: santiaguino | tr: Santiago; Santiago; Santiago; Santiago; Santiago
Valparaíso | is: cidade | in: Chile
Viña del Mar | is: cidade, praia | in: Chile
Punta Arenas | is: cidade | in: Chile, Patagônia
Pucón | is: cidade | in: Chile
San Pedro de Atacama | is: cidade | in: Deserto do Atacama
Deserto do Atacama, Atacama | is: deserto | in: Chile | tr: Atacama Desert; desierto de Atacama; désert d'Atacama; deserto di Atacama; Atacamawüste
Ilha de Páscoa, Rapa Nui | is: ilha | in: Chile (com as ilhas), Oceano Pacífico, Polinésia | tr: Easter Island; Isla de Pascua; île de Pâques; Isola di Pasqua; Osterinsel
Moai | is: estátua | in: Ilha de Páscoa | not: construção
Torres del Paine | is: parque nacional, montanha | in: Chile, Cordilheira dos Andes, Patagônia
Valle Nevado | is: estação de esqui | in: Chile, Cordilheira dos Andes
Palácio de La Moneda, La Moneda | is: palácio | in: Santiago
Osorno | is: vulcão | in: Chile, Cordilheira dos Andes
Villarrica | is: vulcão | in: Chile, Cordilheira dos Andes
Cabo Horn | is: cabo | in: Chile, Terra do Fogo
Concha y Toro | is: vinícola | in: Chile
# The Andean north and the Guianas
Lima | is: capital, metrópole | in: Peru | fam: limenho | tr: Lima; Lima; Lima; Lima; Lima
Cusco, Cuzco | is: cidade histórica | in: Peru, Cordilheira dos Andes | fam: cusquenho | tr: Cusco; Cuzco; Cuzco; Cusco; Cusco
Machu Picchu | is: ruína, sítio arqueológico, cidade, maravilha do mundo, monumento | in: Peru, Cordilheira dos Andes, Cusco, Império Inca | tr: Machu Picchu; Machu Picchu; Machu Picchu; Machu Picchu; Machu Picchu
Arequipa | is: cidade | in: Peru, Cordilheira dos Andes | fam: arequipenho
Iquitos | is: cidade | in: Peru
Linhas de Nazca, Nazca | is: sítio arqueológico | in: Peru
Vale Sagrado | is: vale | in: Peru, Cordilheira dos Andes
Trilha Inca | is: trilha | in: Peru, Cordilheira dos Andes
Miraflores | is: bairro | in: Lima
Lago Titicaca, Titicaca | is: lago | in: Peru, Bolívia, Cordilheira dos Andes | tr: Lake Titicaca; lago Titicaca; lac Titicaca; lago Titicaca; Titicacasee
La Paz | is: capital | in: Bolívia, Cordilheira dos Andes | fam: ?pacenho | tr: La Paz; La Paz; La Paz; La Paz; La Paz
Sucre | is: capital | in: Bolívia
Santa Cruz de la Sierra | is: cidade | in: Bolívia | fam: cruzenho
Cochabamba | is: cidade | in: Bolívia | fam: cochabambino
Potosí | is: cidade | in: Bolívia, Cordilheira dos Andes | fam: potosino
Salar de Uyuni, Uyuni | is: deserto de sal, ponto turístico | in: Bolívia, Cordilheira dos Andes
Quito | is: capital | in: Equador, Cordilheira dos Andes | fam: quitenho | tr: Quito; Quito; Quito; Quito; Quito
Guayaquil, Guaiaquil | is: cidade | in: Equador | fam: guaiaquilenho
Galápagos, Ilhas Galápagos | is: arquipélago | in: Equador, Oceano Pacífico | tr: Galapagos; Galápagos; Galápagos; Galápagos; Galapagos
Cotopaxi | is: vulcão | in: Equador, Cordilheira dos Andes
Chimborazo | is: vulcão | in: Equador, Cordilheira dos Andes
Bogotá | is: capital, metrópole | in: Colômbia | fam: bogotano | tr: Bogota; Bogotá; Bogota; Bogotà; Bogotá
Medellín | is: cidade, metrópole | in: Colômbia
Cali | is: cidade | in: Colômbia | fam: calenho
Cartagena, Cartagena das Índias | is: cidade histórica | in: Colômbia, Caribe | fam: cartagenense
Barranquilla | is: cidade | in: Colômbia
San Andrés | is: ilha | in: Colômbia, Caribe
Caracas | is: capital, metrópole | in: Venezuela | fam: caraquenho | tr: Caracas; Caracas; Caracas; Caracas; Caracas
Maracaibo | is: cidade, lago | in: Venezuela
Salto Ángel | is: cachoeira | in: Venezuela
Ilha de Margarita | is: ilha | in: Venezuela, Caribe
Los Roques | is: arquipélago | in: Venezuela, Caribe
Rio Orinoco, Orinoco | is: rio | in: Venezuela
Georgetown | is: capital | in: Guiana
Paramaribo | is: capital | in: Suriname
Caiena | is: capital | in: Guiana Francesa
# Central America and the Caribbean
Havana | is: capital | in: Cuba | fam: havanês | tr: Havana; La Habana; La Havane; L'Avana; Havanna
Varadero | is: praia | in: Cuba
Guantánamo | is: prisão, base naval | in: Cuba
Santiago de Cuba | is: cidade | in: Cuba
Kingston | is: capital | in: Jamaica
Montego Bay | is: cidade, praia | in: Jamaica
Porto Príncipe | is: capital | in: Haiti
Santo Domingo, São Domingos | is: capital | in: República Dominicana
Punta Cana | is: praia, balneário | in: República Dominicana
San Juan | is: capital | in: Porto Rico
Nassau | is: capital | in: Bahamas
Bridgetown | is: capital | in: Barbados
Porto de Espanha, Port of Spain | is: capital | in: Trinidad e Tobago
Saint George's | is: capital | in: Granada (país)
Castries | is: capital | in: Santa Lúcia
Roseau | is: capital | in: Dominica
Saint John's | is: capital | in: Antígua e Barbuda
Basseterre | is: capital | in: São Cristóvão e Névis
Kingstown | is: capital | in: São Vicente e Granadinas
Oranjestad | is: capital | in: Aruba
Willemstad | is: capital | in: Curaçao
Tortuga | is: ilha | in: Haiti
Cidade do Panamá | is: capital | in: Panamá | fam: panamenho
Canal do Panamá | is: canal | in: Panamá | tr: Panama Canal; Canal de Panamá; canal de Panama; Canale di Panama; Panamakanal
San Blas | is: arquipélago | in: Panamá, Caribe
San José | is: capital | in: Costa Rica
Manágua | is: capital | in: Nicarágua
Tegucigalpa | is: capital | in: Honduras
San Salvador | is: capital | in: El Salvador | fam: salvadorenho
Cidade da Guatemala | is: capital | in: Guatemala | fam: guatemalteco
Tikal | is: ruína, sítio arqueológico | in: Guatemala
Belmopan | is: capital | in: Belize
Nuuk | is: capital | in: Groenlândia
# Regions and resorts
Riviera Maia, Riviera Maya | is: litoral | in: Yucatán, Caribe
Huascarán | is: pico | in: Peru, Cordilheira dos Andes
Montanha Colorida, Vinicunca | is: montanha | in: Peru, Cordilheira dos Andes
Puerto Madryn | is: cidade | in: Argentina, Patagônia
Puerto Natales | is: cidade | in: Chile, Patagônia
San Martín de los Andes | is: cidade | in: Argentina, Patagônia, Cordilheira dos Andes
Cerro Catedral | is: estação de esqui, montanha | in: Bariloche
Palermo (de Buenos Aires) | is: bairro | in: Buenos Aires
Calle Florida, Rua Florida | is: rua | in: Buenos Aires
Avenida 9 de Julho | is: avenida | in: Buenos Aires, São Paulo
Cerro San Cristóbal | is: morro | in: Santiago
Casapueblo | is: museu | in: Punta del Este
