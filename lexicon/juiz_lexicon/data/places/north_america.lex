format: 1
# States, cities and landmarks of North America.
[lugar]
# United States
Alabama | is: estado americano | in: Estados Unidos | geo: US.AL
Alasca, Alaska | is: estado americano | in: Estados Unidos | fam: alasquiano | geo: US.AK | tr: Alaska; Alaska; Alaska; Alaska; Alaska
Arizona | is: estado americano | in: Estados Unidos | geo: US.AZ
Arkansas | is: estado americano | in: Estados Unidos | geo: US.AR
Califórnia | is: estado americano | in: Estados Unidos | fam: californiano | geo: US.CA | tr: California; California; Californie; California; Kalifornien
Carolina do Norte | is: estado americano | in: Estados Unidos | geo: US.NC
Carolina do Sul | is: estado americano | in: Estados Unidos | geo: US.SC
Colorado | is: estado americano | in: Estados Unidos | geo: US.CO
Connecticut | is: estado americano | in: Estados Unidos | geo: US.CT
Dakota do Norte | is: estado americano | in: Estados Unidos | geo: US.ND
Dakota do Sul | is: estado americano | in: Estados Unidos | geo: US.SD
Delaware | is: estado americano | in: Estados Unidos | geo: US.DE
Flórida | is: estado americano, península | in: Estados Unidos | fam: floridiano | geo: US.FL | tr: Florida; Florida; Floride; Florida; Florida
Geórgia (estado) | is: estado americano | in: Estados Unidos | fam: georgiano | geo: US.GA
Havaí, Hawaii, Havai | is: estado americano, arquipélago | in: Estados Unidos (com as ilhas), Oceano Pacífico, Polinésia | fam: havaiano | geo: US.HI | tr: Hawaii; Hawái; Hawaï; Hawaii; Hawaii
Idaho | is: estado americano | in: Estados Unidos | geo: US.ID
Illinois | is: estado americano | in: Estados Unidos | geo: US.IL
Indiana | is: estado americano | in: Estados Unidos | geo: US.IN
Iowa | is: estado americano | in: Estados Unidos | geo: US.IA
Kansas | is: estado americano | in: Estados Unidos | geo: US.KS
Kentucky | is: estado americano | in: Estados Unidos | geo: US.KY
Luisiana, Louisiana | is: estado americano | in: Estados Unidos | geo: US.LA
Maine | is: estado americano | in: Estados Unidos | geo: US.ME
Maryland | is: estado americano | in: Estados Unidos | geo: US.MD
Massachusetts | is: estado americano | in: Estados Unidos | geo: US.MA
Michigan | is: estado americano | in: Estados Unidos | geo: US.MI
Minnesota | is: estado americano | in: Estados Unidos | geo: US.MN
Mississippi (estado) | is: estado americano | in: Estados Unidos | geo: US.MS
Missouri | is: estado americano | in: Estados Unidos | geo: US.MO
Montana | is: estado americano | in: Estados Unidos | geo: US.MT
Nebraska | is: estado americano | in: Estados Unidos | geo: US.NE
Nevada | is: estado americano | in: Estados Unidos | geo: US.NV
New Hampshire, Nova Hampshire | is: estado americano | in: Estados Unidos | geo: US.NH
Nova Jersey, New Jersey, Nova Jérsei | is: estado americano | in: Estados Unidos | geo: US.NJ
Novo México | is: estado americano | in: Estados Unidos | fam: novo-mexicano | geo: US.NM
Nova York (estado), Estado de Nova York | is: estado americano | in: Estados Unidos | fam: nova-iorquino | geo: US.NY
Ohio | is: estado americano | in: Estados Unidos | geo: US.OH
Oklahoma | is: estado americano | in: Estados Unidos | geo: US.OK
Oregon | is: estado americano | in: Estados Unidos | geo: US.OR
Pensilvânia | is: estado americano | in: Estados Unidos | fam: pensilvaniano | geo: US.PA
Rhode Island | is: estado americano | in: Estados Unidos | geo: US.RI
Tennessee | is: estado americano | in: Estados Unidos | geo: US.TN
Texas | is: estado americano | in: Estados Unidos | fam: texano | geo: US.TX | tr: Texas; Texas; Texas; Texas; Texas
Utah | is: estado americano | in: Estados Unidos | geo: US.UT
Vermont | is: estado americano | in: Estados Unidos | geo: US.VT
Virgínia | is: estado americano | in: Estados Unidos | fam: virginiano | geo: US.VA
Virgínia Ocidental | is: estado americano | in: Estados Unidos | geo: US.WV
Washington (estado) | is: estado americano | in: Estados Unidos | geo: US.WA
Wisconsin | is: estado americano | in: Estados Unidos | geo: US.WI
Wyoming | is: estado americano | in: Estados Unidos | geo: US.WY
Nova York, Nova Iorque, New York, NY, Big Apple, NYC, Nova Yorque, Cidade de Nova York | is: metrópole | in: Nova York (estado) | fam: nova-iorquino | tr: New York; Nueva York; New York; New York; New York
Washington, Washington DC | is: capital, metrópole | in: Estados Unidos | geo: US.DC | tr: Washington; Washington; Washington; Washington; Washington
Los Angeles, LA | is: metrópole | in: Califórnia | fam: angelino | tr: Los Angeles; Los Ángeles; Los Angeles; Los Angeles; Los Angeles
São Francisco, San Francisco | is: metrópole | in: Califórnia | tr: San Francisco; San Francisco; San Francisco; San Francisco; San Francisco
Las Vegas, Vegas | is: cidade, metrópole | in: Nevada | tr: Las Vegas; Las Vegas; Las Vegas; Las Vegas; Las Vegas
Miami | is: metrópole, praia | in: Flórida | tr: Miami; Miami; Miami; Miami; Miami
Orlando | is: cidade | in: Flórida | tr: Orlando; Orlando; Orlando; Orlando; Orlando
Chicago | is: metrópole | in: Illinois | tr: Chicago; Chicago; Chicago; Chicago; Chicago
Boston | is: metrópole | in: Massachusetts | fam: bostoniano | tr: Boston; Boston; Boston; Boston; Boston
Nova Orleans, New Orleans | is: cidade | in: Luisiana | tr: New Orleans; Nueva Orleans; La Nouvelle-Orléans; New Orleans; New Orleans
Filadélfia, Philadelphia | is: metrópole | in: Pensilvânia | fam: filadelfiano | tr: Philadelphia; Filadelfia; Philadelphie; Filadelfia; Philadelphia
Seattle | is: cidade, metrópole | in: Washington (estado)
Houston | is: metrópole | in: Texas
Dallas | is: metrópole | in: Texas
Austin | is: cidade | in: Texas
San Antonio | is: cidade | in: Texas
Atlanta | is: cidade, metrópole | in: Geórgia (estado)
Detroit | is: cidade, metrópole | in: Michigan
Denver | is: cidade | in: Colorado
Aspen | is: cidade, estação de esqui | in: Colorado
Phoenix | is: cidade | in: Arizona
San Diego | is: cidade | in: Califórnia
Sacramento | is: cidade | in: Califórnia
Nashville | is: cidade | in: Tennessee
Memphis | is: cidade | in: Tennessee
Indianápolis | is: cidade, autódromo | in: Indiana
Cleveland | is: cidade | in: Ohio
Cincinnati | is: cidade | in: Ohio
Pittsburgh | is: cidade | in: Pensilvânia
Baltimore | is: cidade | in: Maryland
Portland | is: cidade | in: Oregon
Minneapolis | is: cidade | in: Minnesota
Salt Lake City | is: cidade | in: Utah
Albuquerque | is: cidade | in: Novo México
Roswell | is: cidade | in: Novo México
Atlantic City | is: cidade | in: Nova Jersey
Salem | is: cidade | in: Massachusetts
Fort Lauderdale | is: cidade | in: Flórida
Key West | is: cidade, ilha | in: Flórida
Daytona | is: cidade, autódromo | in: Flórida
Honolulu | is: cidade | in: Havaí
Anchorage | is: cidade | in: Alasca
Estátua da Liberdade | is: estátua, ponto turístico | in: Nova York | tr: Statue of Liberty; Estatua de la Libertad; statue de la Liberté; Statua della Libertà; Freiheitsstatue
Manhattan | is: ilha, bairro | in: Nova York | tr: Manhattan; Manhattan; Manhattan; Manhattan; Manhattan
Central Park | is: parque, ponto turístico | in: Manhattan | tr: Central Park; Central Park; Central Park; Central Park; Central Park
Times Square | is: praça, ponto turístico | in: Manhattan | tr: Times Square; Times Square; Times Square; Times Square; Times Square
Broadway | is: avenida, teatro, ponto turístico | in: Manhattan | tr: Broadway; Broadway; Broadway; Broadway; Broadway
Empire State, Empire State Building | is: arranha-céu, ponto turístico | in: Manhattan | tr: Empire State Building; Empire State; Empire State Building; Empire State Building; Empire State Building
Torres Gêmeas, World Trade Center, WTC | is: arranha-céu, torre, ponto turístico | in: Manhattan | tr: Twin Towers; Torres Gemelas; tours jumelles; Torri Gemelle; Zwillingstürme
Wall Street | is: rua, bolsa de valores | in: Manhattan
Quinta Avenida | is: avenida | in: Manhattan
Rockefeller Center | is: arranha-céu | in: Manhattan
Chrysler Building | is: arranha-céu | in: Manhattan
Madison Square Garden | is: ginásio, estádio | in: Manhattan
Carnegie Hall | is: casa de shows | in: Manhattan
Grand Central | is: estação de trem | in: Manhattan
MoMA | is: museu de arte | in: Manhattan
Metropolitan, Met | is: museu de arte | in: Manhattan
Guggenheim | is: museu de arte | in: Manhattan
Sede da ONU, ONU | is: prédio | in: Manhattan
Harlem | is: bairro | in: Manhattan
Soho | is: bairro | in: Manhattan
Chinatown | is: bairro | in: Manhattan
Brooklyn | is: bairro | in: Nova York
Queens | is: bairro | in: Nova York
Bronx | is: bairro | in: Nova York
Coney Island | is: praia, parque de diversões | in: Brooklyn
Ponte do Brooklyn | is: ponte, ponto turístico | in: Brooklyn
Rio Hudson, Hudson | is: rio | in: Nova York
Aeroporto JFK, JFK | is: aeroporto internacional | in: Nova York
Long Island | is: ilha | in: Nova York (estado)
Casa Branca | is: palácio, casa, ponto turístico | in: Washington | tr: White House; Casa Blanca; Maison-Blanche; Casa Bianca; Weißes Haus
Salão Oval | is: escritório | in: Casa Branca
Capitólio | is: parlamento, prédio | in: Washington
Pentágono | is: prédio, base militar | in: Washington | tr: Pentagon; Pentágono; Pentagone; Pentagono; Pentagon
Lincoln Memorial | is: memorial | in: Washington
Smithsonian | is: museu | in: Washington
Hollywood | is: bairro | in: Los Angeles | fam: hollywoodiano | tr: Hollywood; Hollywood; Hollywood; Hollywood; Hollywood
Calçada da Fama | is: calçada, ponto turístico | in: Hollywood | tr: Walk of Fame; Paseo de la Fama; Walk of Fame; Walk of Fame; Walk of Fame
Beverly Hills | is: cidade, bairro | in: Los Angeles
Malibu | is: praia, cidade | in: Los Angeles
Santa Mônica | is: praia, cidade | in: Los Angeles
Venice Beach | is: praia | in: Los Angeles
Golden Gate, Ponte Golden Gate | is: ponte pênsil, ponto turístico, monumento | in: São Francisco | tr: Golden Gate Bridge; Golden Gate; Golden Gate; Golden Gate; Golden Gate
Alcatraz | is: prisão, ilha, ponto turístico | in: São Francisco | tr: Alcatraz; Alcatraz; Alcatraz; Alcatraz; Alcatraz
Vale do Silício, Silicon Valley | is: vale, região | in: Califórnia | tr: Silicon Valley; Silicon Valley; Silicon Valley; Silicon Valley; Silicon Valley
Vale da Morte | is: vale, deserto (paisagem árida) | in: Califórnia
Napa Valley, Vale de Napa | is: vale | in: Califórnia
Deserto de Mojave, Mojave | is: deserto | in: Califórnia
Deserto de Sonora | is: deserto | in: Arizona, México
Yosemite | is: parque nacional | in: Califórnia
Yellowstone | is: parque nacional, vulcão, ponto turístico | in: Wyoming | not: montanha
Disney, Disney World, Walt Disney World, Disney de Orlando | is: parque temático, ponto turístico | in: Orlando | tr: Disney World; Disney World; Disney World; Disney World; Disney World
Disneylândia (da Califórnia), Disneyland, Disney | is: Disney | in: Califórnia | fam: Disney | tr: Disneyland; Disneylandia; Disneyland; Disneyland; Disneyland
Magic Kingdom | is: parque temático | in: Disney
Epcot | is: parque temático | in: Disney
Animal Kingdom | is: parque temático | in: Disney
Hollywood Studios | is: parque temático | in: Disney
Castelo da Cinderela | is: castelo | in: Magic Kingdom
Universal Studios | is: parque temático, estúdio de cinema | in: Orlando
SeaWorld | is: parque temático, aquário | in: Orlando
Busch Gardens | is: parque temático | in: Flórida
Six Flags | is: parque de diversões | in: Estados Unidos
Legoland | is: parque temático
Miami Beach, South Beach | is: praia | in: Miami
Everglades | is: pântano, parque nacional | in: Flórida
Cabo Canaveral | is: cabo | in: Flórida
Nasa | in: Estados Unidos
Grand Canyon, Grande Cânion | is: cânion, parque nacional, ponto turístico | in: Arizona | tr: Grand Canyon; Gran Cañón; Grand Canyon; Grand Canyon; Grand Canyon
Monte Rushmore, Rushmore | is: montanha, monumento | in: Dakota do Sul | not: construção
Área 51 | is: base militar | in: Nevada | tr: Area 51; Área 51; Zone 51; Area 51; Area 51
Bellagio | is: cassino, hotel | in: Las Vegas
Caesars Palace | is: cassino, hotel | in: Las Vegas
Represa Hoover | is: represa | in: Nevada
Rota 66 | is: rodovia | in: Estados Unidos
Harvard | is: universidade | in: Boston | tr: Harvard; Harvard; Harvard; Harvard; Harvard
MIT | is: universidade | in: Boston
Yale | is: universidade | in: Connecticut
Stanford | is: universidade | in: Califórnia
Princeton | is: universidade | in: Nova Jersey
Graceland | is: mansão | in: Memphis
Fort Knox | is: base militar | in: Kentucky
Pearl Harbor | is: base naval, porto | in: Havaí
Waikiki | is: praia | in: Honolulu
Maui | is: ilha | in: Havaí
Oahu | is: ilha | in: Havaí
Kilauea | is: vulcão | in: Havaí
Mauna Loa | is: vulcão | in: Havaí
Monte Santa Helena | is: vulcão | in: Washington (estado)
Denali, Monte McKinley | is: pico | in: Alasca
Montanhas Rochosas, Rochosas | is: serra | in: Estados Unidos, Canadá
Apalaches | is: serra | in: Estados Unidos
Rio Mississippi, Mississippi, Mississípi | is: rio | in: Estados Unidos | tr: Mississippi; Misisipi; Mississippi; Mississippi; Mississippi
Rio Colorado | is: rio | in: Estados Unidos
Grandes Lagos | is: lago | in: Estados Unidos, Canadá
Lago Michigan | is: lago | in: Estados Unidos
Lago Superior | is: lago | in: Grandes Lagos
Lago Ontário | is: lago | in: Grandes Lagos
Lago Tahoe | is: lago | in: Califórnia
Cataratas do Niágara, Niágara | is: cachoeira, ponto turístico | in: Estados Unidos, Canadá | tr: Niagara Falls; Cataratas del Niágara; chutes du Niagara; Cascate del Niagara; Niagarafälle
# Canada
Ottawa, Otava | is: capital | in: Ontário
Ontário | is: província | in: Canadá
Quebec, Quebeque | is: província, cidade | in: Canadá | fam: quebequense
Colúmbia Britânica | is: província | in: Canadá
Alberta | is: província | in: Canadá
Nova Escócia | is: província | in: Canadá
Terra Nova | is: ilha, província | in: Canadá
Toronto | is: metrópole | in: Ontário | fam: torontiano | tr: Toronto; Toronto; Toronto; Toronto; Toronto
Vancouver | is: metrópole | in: Colúmbia Britânica | tr: Vancouver; Vancouver; Vancouver; Vancouver; Vancouver
Montreal | is: metrópole | in: Quebec | fam: montrealense | tr: Montreal; Montreal; Montréal; Montréal; Montreal
Calgary | is: cidade | in: Alberta
Edmonton | is: cidade | in: Alberta
Winnipeg | is: cidade | in: Canadá
Banff | is: parque nacional | in: Alberta
Whistler | is: estação de esqui | in: Colúmbia Britânica
CN Tower, Torre CN | is: torre, ponto turístico | in: Toronto
Baía de Hudson | is: baía | in: Canadá
# Mexico
Cidade do México | is: capital, metrópole | in: México | fam: mexicano | tr: Mexico City; Ciudad de México; Mexico; Città del Messico; Mexiko-Stadt
Cancún, Cancum | is: cidade, praia, balneário | in: Yucatán, Caribe | tr: Cancun; Cancún; Cancún; Cancún; Cancún
Acapulco | is: cidade, praia, balneário | in: México | tr: Acapulco; Acapulco; Acapulco; Acapulco; Acapulco
Guadalajara | is: metrópole | in: México
Monterrey | is: cidade, metrópole | in: México
Tijuana | is: cidade | in: México
Puebla | is: cidade | in: México
Oaxaca | is: cidade | in: México
Chihuahua | is: cidade, estado | in: México
Yucatán, Iucatã | is: península | in: México
Tulum | is: praia, ruína, cidade | in: Yucatán, Caribe
Playa del Carmen | is: praia, cidade | in: Yucatán, Caribe
Cozumel | is: ilha | in: México, Caribe
Los Cabos | is: praia | in: México
Chichén Itzá | is: pirâmide, ruína, sítio arqueológico, maravilha do mundo | in: Yucatán | tr: Chichen Itza; Chichén Itzá; Chichén Itzá; Chichén Itzá; Chichén Itzá
Teotihuacán | is: pirâmide, ruína, sítio arqueológico | in: México
Tenochtitlán | is: cidade | in: Império Asteca
Estádio Azteca | is: estádio de futebol | in: Cidade do México
Basílica de Guadalupe | is: basílica | in: Cidade do México
Museu Frida Kahlo, Casa Azul | is: museu | in: Cidade do México
Popocatépetl | is: vulcão | in: México
# Other well-known spots of the United States
Sunset Boulevard | is: avenida | in: Los Angeles
Rodeo Drive | is: rua | in: Beverly Hills
Letreiro de Hollywood | is: ponto turístico | in: Hollywood
Long Beach | is: cidade, praia | in: Califórnia
Santa Bárbara | is: cidade | in: Califórnia
Palo Alto | is: cidade | in: Vale do Silício
Cupertino | is: cidade | in: Vale do Silício
Palm Springs | is: cidade | in: Califórnia
Palm Beach | is: cidade, praia | in: Flórida
Kansas City | is: cidade | in: Missouri
Saint Louis | is: cidade | in: Missouri
Milwaukee | is: cidade | in: Wisconsin
El Paso | is: cidade | in: Texas
Woodstock | is: cidade | in: Nova York (estado)
Hamptons | is: balneário | in: Long Island
Staten Island | is: ilha, bairro | in: Nova York
Yankee Stadium | is: estádio | in: Bronx
Universidade Columbia, Columbia | is: universidade | in: Manhattan
Berkeley | is: universidade | in: Califórnia
Space Needle | is: torre | in: Seattle
Willis Tower, Sears Tower | is: arranha-céu | in: Chicago
Monumento a Washington | is: obelisco | in: Washington
Biblioteca do Congresso | is: biblioteca | in: Washington
Monument Valley | is: vale, deserto (paisagem árida) | in: Arizona
Bourbon Street | is: rua | in: Nova Orleans
West Point | is: academia militar | in: Nova York (estado)
Lago Erie | is: lago
