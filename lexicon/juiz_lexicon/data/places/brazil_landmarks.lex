format: 1
# Neighbourhoods, landmarks and natural features of Brazil.
[lugar]
# Rio de Janeiro
Cristo Redentor, Cristo, Estátua do Cristo Redentor, Cristo do Corcovado | is: estátua, maravilha do mundo | in: Corcovado | tr: Christ the Redeemer; Cristo Redentor; Christ Rédempteur; Cristo Redentore; Christusstatue
Corcovado, Morro do Corcovado | is: morro, ponto turístico | in: Rio de Janeiro | tr: Corcovado; Corcovado; Corcovado; Corcovado; Corcovado
Pão de Açúcar, Morro do Pão de Açúcar, Bondinho do Pão de Açúcar | is: morro, ponto turístico | in: Urca | tr: Sugarloaf; Pan de Azúcar; Pain de Sucre; Pan di Zucchero; Zuckerhut
Copacabana, Praia de Copacabana | is: praia, bairro, ponto turístico | in: Rio de Janeiro | fam: copacabanense | tr: Copacabana; Copacabana; Copacabana; Copacabana; Copacabana
Ipanema, Praia de Ipanema | is: praia, bairro, ponto turístico | in: Rio de Janeiro | fam: ipanemense | tr: Ipanema; Ipanema; Ipanema; Ipanema; Ipanema
Maracanã, Estádio do Maracanã, Maraca, Estádio Mário Filho | is: estádio de futebol, ponto turístico | in: Rio de Janeiro | fam: Maracanãzinho, maracanaço | tr: Maracana; Maracaná; Maracana; Maracanà; Maracanã
Leblon, Praia do Leblon | is: praia, bairro | in: Rio de Janeiro
Barra da Tijuca, Barra | is: praia, bairro | in: Rio de Janeiro
Recreio dos Bandeirantes | is: praia, bairro | in: Rio de Janeiro
Arpoador | is: praia | in: Rio de Janeiro
Leme | is: praia, bairro | in: Rio de Janeiro
Botafogo | is: bairro, praia | in: Rio de Janeiro
Flamengo | is: bairro, praia | in: Rio de Janeiro
São Conrado | is: bairro, praia | in: Rio de Janeiro
Grumari | is: praia | in: Rio de Janeiro
Praia Vermelha | is: praia | in: Urca
Urca | is: bairro | in: Rio de Janeiro
Lapa | is: bairro | in: Rio de Janeiro
Santa Teresa | is: bairro | in: Rio de Janeiro
Tijuca | is: bairro | in: Rio de Janeiro | fam: tijucano
Madureira | is: bairro | in: Rio de Janeiro
Méier | is: bairro | in: Rio de Janeiro
Bangu | is: bairro, prisão | in: Rio de Janeiro
Realengo | is: bairro | in: Rio de Janeiro
Jacarepaguá | is: bairro | in: Rio de Janeiro
Gávea | is: bairro | in: Rio de Janeiro
Laranjeiras | is: bairro | in: Rio de Janeiro
Vila Isabel | is: bairro, escola de samba | in: Rio de Janeiro
Catete | is: bairro | in: Rio de Janeiro
Rocinha, Favela da Rocinha | is: favela, morro (com favela) | in: Rio de Janeiro | tr: Rocinha; Rocinha; Rocinha; Rocinha; Rocinha
Vidigal | is: favela, morro (com favela) | in: Rio de Janeiro
Complexo do Alemão, Morro do Alemão | is: favela, morro (com favela) | in: Rio de Janeiro
Complexo da Maré | is: favela | in: Rio de Janeiro
Cidade de Deus | is: favela | in: Rio de Janeiro
Mangueira, Morro da Mangueira | is: favela, escola de samba, morro (com favela) | in: Rio de Janeiro
Jacarezinho | is: favela | in: Rio de Janeiro
Dona Marta, Santa Marta | is: favela, morro (com favela) | in: Rio de Janeiro
Arcos da Lapa | is: aqueduto, monumento | in: Lapa
Escadaria Selarón | is: escadaria, ponto turístico | in: Lapa
Circo Voador | is: casa de shows | in: Lapa
Marquês de Sapucaí, Sapucaí | is: sambódromo, avenida | in: Rio de Janeiro
Lagoa Rodrigo de Freitas | is: lago | in: Rio de Janeiro
Baía de Guanabara, Guanabara | is: baía | in: Rio de Janeiro
Ponte Rio-Niterói | is: ponte | in: Rio de Janeiro, Niterói
Pedra da Gávea | is: montanha | in: Rio de Janeiro
Morro Dois Irmãos | is: morro | in: Rio de Janeiro
Floresta da Tijuca | is: floresta, parque nacional | in: Rio de Janeiro, Mata Atlântica
Aterro do Flamengo | is: parque | in: Rio de Janeiro
Parque Lage | is: parque, ponto turístico | in: Rio de Janeiro
Quinta da Boa Vista | is: parque | in: Rio de Janeiro
Jardim Botânico do Rio de Janeiro | is: jardim botânico, ponto turístico | in: Rio de Janeiro
Museu do Amanhã | is: museu, ponto turístico | in: Rio de Janeiro
Museu Nacional | is: museu | in: Rio de Janeiro
MAM, Museu de Arte Moderna | is: museu de arte | in: Rio de Janeiro, São Paulo
Biblioteca Nacional | is: biblioteca | in: Rio de Janeiro
Real Gabinete Português de Leitura | is: biblioteca | in: Rio de Janeiro
Theatro Municipal do Rio de Janeiro | is: teatro municipal | in: Rio de Janeiro
Candelária, Igreja da Candelária | is: igreja | in: Rio de Janeiro
Igreja da Penha | is: igreja | in: Rio de Janeiro
Copacabana Palace | is: hotel cinco estrelas | in: Copacabana
Forte de Copacabana | is: forte | in: Copacabana
Avenida Atlântica | is: avenida | in: Copacabana
Avenida Brasil | is: avenida | in: Rio de Janeiro
Cinelândia | is: praça | in: Rio de Janeiro
Confeitaria Colombo | is: confeitaria | in: Rio de Janeiro
Central do Brasil | is: estação de trem | in: Rio de Janeiro
Galeão, Aeroporto do Galeão, Aeroporto Tom Jobim | is: aeroporto internacional | in: Rio de Janeiro
Santos Dumont, Aeroporto Santos Dumont | is: aeroporto | in: Rio de Janeiro
Engenhão, Estádio Nilton Santos | is: estádio de futebol | in: Rio de Janeiro
São Januário | is: estádio de futebol | in: Rio de Janeiro
Maracanãzinho | is: ginásio | in: Rio de Janeiro
Ilha do Governador | is: ilha, bairro | in: Rio de Janeiro
Paquetá, Ilha de Paquetá | is: ilha | in: Rio de Janeiro
Palácio do Catete | is: palácio, museu | in: Catete
AquaRio | is: aquário | in: Rio de Janeiro
Projac, Estúdios Globo | is: estúdio de TV | in: Rio de Janeiro
Piscinão de Ramos | is: piscina, praia | in: Rio de Janeiro
UFRJ | is: universidade federal | in: Rio de Janeiro
Uerj | is: universidade | in: Rio de Janeiro
Fiocruz | is: laboratório | in: Rio de Janeiro
Ilha Grande | is: ilha, praia | in: Angra dos Reis
Museu Imperial | is: museu, palácio | in: Petrópolis
MAC de Niterói | is: museu de arte | in: Niterói
Dedo de Deus | is: pico | in: Rio de Janeiro (estado)
Serra dos Órgãos | is: serra, parque nacional | in: Rio de Janeiro (estado), Mata Atlântica
Itatiaia | is: parque nacional, cidade brasileira | in: Rio de Janeiro (estado)
Agulhas Negras, Pico das Agulhas Negras | is: pico | in: Itatiaia
Usina de Angra | is: usina nuclear | in: Angra dos Reis
Geribá | is: praia | in: Búzios
# São Paulo
Avenida Paulista, Paulista | is: avenida, ponto turístico | in: São Paulo | tr: Paulista Avenue; Avenida Paulista; avenue Paulista; Avenida Paulista; Avenida Paulista
Ibirapuera, Parque Ibirapuera, Parque do Ibirapuera, Ibira | is: parque, ponto turístico | in: São Paulo | tr: Ibirapuera Park; Parque Ibirapuera; parc d'Ibirapuera; Parco Ibirapuera; Ibirapuera-Park
Masp, Museu de Arte de São Paulo | is: museu de arte, ponto turístico | in: Avenida Paulista
Museu do Ipiranga, Museu Paulista | is: museu, ponto turístico | in: Ipiranga
Pinacoteca de São Paulo, Pinacoteca do Estado | is: museu de arte | in: São Paulo
Museu da Língua Portuguesa | is: museu | in: São Paulo
Museu do Futebol | is: museu | in: Pacaembu
Memorial da América Latina | is: memorial | in: São Paulo
Catedral da Sé | is: catedral, ponto turístico | in: São Paulo
Praça da Sé | is: praça | in: São Paulo
Praça da República | is: praça | in: São Paulo
Mosteiro de São Bento | is: mosteiro | in: São Paulo
Templo de Salomão | is: igreja | in: São Paulo
Mercado Municipal de São Paulo | is: mercado municipal | in: São Paulo
Theatro Municipal de São Paulo | is: teatro municipal | in: São Paulo
Sala São Paulo | is: casa de shows | in: São Paulo
25 de Março, Rua 25 de Março, Vinte e Cinco de Março | is: rua | in: São Paulo
Rua Augusta, Augusta | is: rua | in: São Paulo
Oscar Freire, Rua Oscar Freire | is: rua | in: São Paulo
Faria Lima, Avenida Faria Lima | is: avenida | in: São Paulo
Marginal Tietê | is: avenida | in: São Paulo
Marginal Pinheiros | is: avenida | in: São Paulo
Minhocão | is: viaduto | in: São Paulo
Viaduto do Chá | is: viaduto | in: São Paulo
Ponte Estaiada | is: ponte | in: São Paulo
Anhangabaú, Vale do Anhangabaú | is: vale, praça | in: São Paulo
Beco do Batman | is: beco | in: Vila Madalena
Copan, Edifício Copan | is: arranha-céu | in: São Paulo
Edifício Itália | is: arranha-céu | in: São Paulo
Estação da Luz | is: estação de trem | in: São Paulo
Rodoviária do Tietê, Terminal Tietê | is: rodoviária | in: São Paulo
Congonhas, Aeroporto de Congonhas | is: aeroporto | in: São Paulo
Cumbica, Aeroporto de Guarulhos | is: aeroporto internacional | in: Guarulhos, São Paulo
Viracopos | is: aeroporto internacional | in: Campinas
Liberdade, Bairro da Liberdade | is: bairro | in: São Paulo
Vila Madalena | is: bairro | in: São Paulo
Mooca | is: bairro | in: São Paulo
Bixiga | is: bairro | in: São Paulo
Brás | is: bairro | in: São Paulo
Pinheiros | is: bairro | in: São Paulo
Moema | is: bairro | in: São Paulo
Ipiranga | is: bairro | in: São Paulo
Riacho do Ipiranga | is: riacho | in: Ipiranga
Itaquera | is: bairro | in: São Paulo
Tatuapé | is: bairro | in: São Paulo
Santana | is: bairro | in: São Paulo
Butantã | is: bairro | in: São Paulo
Higienópolis | is: bairro | in: São Paulo
Itaim Bibi, Itaim | is: bairro | in: São Paulo
Vila Mariana | is: bairro | in: São Paulo
Santo Amaro | is: bairro | in: São Paulo
Capão Redondo | is: bairro | in: São Paulo
Barra Funda | is: bairro | in: São Paulo
Bom Retiro | is: bairro | in: São Paulo
Jaçanã | is: bairro | in: São Paulo
Cracolândia | in: São Paulo
Alphaville | is: bairro, condomínio fechado | in: Barueri
Paraisópolis | is: favela | in: São Paulo
Heliópolis | is: favela | in: São Paulo
Morumbi, Estádio do Morumbi, Morumbis | is: estádio de futebol, bairro | in: São Paulo
Pacaembu, Estádio do Pacaembu | is: estádio de futebol, bairro | in: São Paulo
Allianz Parque, Parque Antártica | is: estádio de futebol | in: São Paulo
Neo Química Arena, Itaquerão, Arena Corinthians | is: estádio de futebol | in: Itaquera
Canindé | is: estádio de futebol | in: São Paulo
Vila Belmiro | is: estádio de futebol | in: Santos
Interlagos, Autódromo de Interlagos | is: autódromo, bairro | in: São Paulo
Anhembi, Sambódromo do Anhembi | is: sambódromo, centro de convenções | in: São Paulo
Carandiru | is: prisão | in: São Paulo
Tremembé | is: prisão, cidade brasileira | in: São Paulo (estado)
USP, Universidade de São Paulo | is: universidade | in: São Paulo
Unicamp | is: universidade | in: Campinas
Unesp | is: universidade | in: São Paulo (estado)
Mackenzie | is: universidade | in: São Paulo
PUC | is: universidade | in: Brasil
FGV | is: universidade | in: Brasil
ITA | is: universidade | in: São José dos Campos
Instituto Butantan | is: laboratório | in: Butantã
Parque Villa-Lobos | is: parque | in: São Paulo
Pico do Jaraguá | is: pico | in: São Paulo
Cemitério da Consolação | is: cemitério | in: São Paulo
Palácio dos Bandeirantes | is: palácio | in: São Paulo
Guarapiranga | is: represa | in: São Paulo
Billings, Represa Billings | is: represa | in: São Paulo (estado)
Cantareira, Serra da Cantareira | is: serra, represa | in: São Paulo (estado)
Hopi Hari | is: parque temático | in: São Paulo (estado)
Playcenter | is: parque de diversões | in: São Paulo
Wet'n Wild | is: parque aquático | in: São Paulo (estado)
Thermas dos Laranjais | is: parque aquático | in: Olímpia (São Paulo)
Basílica de Aparecida, Santuário de Aparecida, Santuário Nacional de Aparecida | is: basílica, santuário, ponto turístico | in: Aparecida
Porto de Santos | is: porto | in: Santos
Maresias | is: praia | in: São Sebastião
Ilha das Cobras, Ilha da Queimada Grande | is: ilha | in: São Paulo (estado)
Caverna do Diabo | is: caverna | in: São Paulo (estado)
Rio Tietê, Tietê | is: rio | in: São Paulo | tr: Tietê River; río Tietê; rio Tietê; fiume Tietê; Tietê
Rio Pinheiros | is: rio | in: São Paulo
Via Dutra, Dutra, Rodovia Presidente Dutra | is: rodovia | in: Sudeste
Rodovia dos Imigrantes | is: rodovia | in: São Paulo (estado)
Anhanguera, Rodovia Anhanguera | is: rodovia | in: São Paulo (estado)
Rodoanel | is: rodovia | in: São Paulo (estado)
Fernão Dias | is: rodovia | in: Sudeste
BR-101 | is: rodovia | in: Brasil
BR-116 | is: rodovia | in: Brasil
# Minas Gerais and Espírito Santo
Pampulha, Lagoa da Pampulha | is: lago, bairro | in: Belo Horizonte
Igreja da Pampulha | is: igreja, ponto turístico | in: Pampulha
Mineirão | is: estádio de futebol | in: Belo Horizonte
Arena MRV | is: estádio de futebol | in: Belo Horizonte
Savassi | is: bairro | in: Belo Horizonte
Praça da Liberdade | is: praça | in: Belo Horizonte
Mercado Central | is: mercado municipal | in: Belo Horizonte
UFMG | is: universidade federal | in: Belo Horizonte
Confins, Aeroporto de Confins | is: aeroporto internacional | in: Belo Horizonte
Inhotim | is: museu de arte, jardim botânico, ponto turístico | in: Brumadinho
Museu da Inconfidência | is: museu | in: Ouro Preto
Serra da Canastra | is: serra, parque nacional | in: Minas Gerais, Cerrado
Serra do Cipó | is: serra, parque nacional | in: Minas Gerais
Serra da Mantiqueira, Mantiqueira | is: serra | in: Minas Gerais, São Paulo (estado)
Serra do Mar | is: serra | in: Brasil, Mata Atlântica
Serra do Espinhaço | is: serra | in: Minas Gerais
Ibitipoca | is: parque estadual | in: Minas Gerais
Gruta de Maquiné | is: caverna | in: Minas Gerais
Furnas, Lago de Furnas | is: represa, lago, hidrelétrica | in: Minas Gerais
Estrada Real | is: estrada | in: Minas Gerais
Vale do Jequitinhonha | is: vale, região | in: Minas Gerais
Pico da Bandeira | is: pico | in: Minas Gerais, Espírito Santo
Rio Doce | is: rio | in: Minas Gerais, Espírito Santo
Rio Paraíba do Sul | is: rio | in: Sudeste
Convento da Penha | is: mosteiro | in: Vila Velha
Pedra Azul | is: montanha | in: Espírito Santo
Itaúnas | is: praia, duna | in: Espírito Santo
Camburi | is: praia | in: Vitória
# Brasília and the Centre-West
Congresso Nacional (do Brasil), Congresso | is: parlamento, prédio, ponto turístico | in: Brasília | tr: National Congress; Congreso Nacional; Congrès national; Congresso nazionale; Nationalkongress
Câmara dos Deputados, Câmara Federal | is: parlamento | in: Congresso Nacional
Palácio do Planalto | is: palácio, ponto turístico | in: Brasília | tr: Planalto Palace; Palacio de Planalto; palais du Planalto; Palazzo del Planalto; Planalto-Palast
Palácio da Alvorada, Alvorada | is: palácio, ponto turístico | in: Brasília
Itamaraty, Palácio do Itamaraty | is: palácio, ministério | in: Brasília
Supremo Tribunal Federal, STF, Supremo | is: tribunal | in: Brasília
STJ, Superior Tribunal de Justiça | is: tribunal | in: Brasília
TSE, Tribunal Superior Eleitoral | is: tribunal | in: Brasília
Esplanada dos Ministérios | in: Brasília
Praça dos Três Poderes | is: praça | in: Brasília
Catedral de Brasília | is: catedral, ponto turístico | in: Brasília
Lago Paranoá, Paranoá | is: lago artificial | in: Brasília
Ponte JK | is: ponte | in: Brasília
Mané Garrincha, Estádio Mané Garrincha | is: estádio de futebol | in: Brasília
Plano Piloto | in: Brasília
Asa Sul | is: bairro | in: Plano Piloto
Asa Norte | is: bairro | in: Plano Piloto
Papuda | is: prisão | in: Brasília
UnB, Universidade de Brasília | is: universidade federal | in: Brasília
Chapada dos Veadeiros | is: chapada, parque nacional, ponto turístico | in: Goiás, Cerrado
Hot Park | is: parque aquático | in: Caldas Novas
Serra Dourada | is: estádio de futebol | in: Goiânia
Rio Araguaia, Araguaia | is: rio | in: Goiás, Tocantins
Chapada dos Guimarães | is: chapada, parque nacional | in: Mato Grosso, Cerrado
Véu de Noiva | is: cachoeira | in: Chapada dos Guimarães
Arena Pantanal | is: estádio de futebol | in: Cuiabá
Transpantaneira | is: estrada | in: Pantanal, Mato Grosso
Gruta do Lago Azul | is: caverna | in: Bonito
Rio Paraguai | is: rio | in: Pantanal, Paraguai
Parque do Xingu | is: reserva indígena | in: Mato Grosso, Amazônia (além do Norte)
# South
Cataratas do Iguaçu, Cataratas de Foz do Iguaçu, Cataratas de Iguaçu, Cataratas do Iguazu | is: cachoeira, ponto turístico, maravilha do mundo | in: Foz do Iguaçu, Argentina | tr: Iguazu Falls; Cataratas del Iguazú; chutes d'Iguazu; Cascate dell'Iguazú; Iguazú-Wasserfälle
Parque Nacional do Iguaçu | is: parque nacional | in: Foz do Iguaçu
Itaipu, Usina de Itaipu, Itaipu Binacional | is: hidrelétrica, represa, ponto turístico | in: Foz do Iguaçu, Paraguai
Ponte da Amizade | is: ponte | in: Foz do Iguaçu, Paraguai
Parque das Aves | is: zoológico, parque | in: Foz do Iguaçu
Rio Iguaçu, Iguaçu | is: rio | in: Paraná
Rio Paraná | is: rio | in: Paraná, Argentina
Rio Uruguai | is: rio | in: Sul, Uruguai
Ilha do Mel | is: ilha, praia | in: Paraná
Ópera de Arame | is: teatro, ponto turístico | in: Curitiba
Jardim Botânico de Curitiba | is: jardim botânico, ponto turístico | in: Curitiba
Museu Oscar Niemeyer, Museu do Olho | is: museu de arte | in: Curitiba
Parque Barigui, Barigui | is: parque | in: Curitiba
Arena da Baixada | is: estádio de futebol | in: Curitiba
Couto Pereira | is: estádio de futebol | in: Curitiba
Santa Felicidade | is: bairro | in: Curitiba
UFPR | is: universidade federal | in: Curitiba
Beto Carrero World, Beto Carrero | is: parque temático, ponto turístico | in: Santa Catarina
Jurerê, Jurerê Internacional | is: praia, bairro | in: Florianópolis
Joaquina, Praia da Joaquina | is: praia | in: Florianópolis
Campeche | is: praia | in: Florianópolis
Canasvieiras | is: praia | in: Florianópolis
Praia Mole | is: praia | in: Florianópolis
Lagoa da Conceição | is: lago | in: Florianópolis
Ponte Hercílio Luz | is: ponte | in: Florianópolis
UFSC | is: universidade federal | in: Florianópolis
Praia do Rosa | is: praia | in: Santa Catarina
Serra do Rio do Rastro | is: serra | in: Santa Catarina
Guaíba, Rio Guaíba, Lago Guaíba | is: rio, lago | in: Porto Alegre
Beira-Rio (estádio), Estádio Beira-Rio | is: estádio de futebol | in: Porto Alegre
Arena do Grêmio | is: estádio de futebol | in: Porto Alegre
Parque da Redenção, Parque Farroupilha | is: parque | in: Porto Alegre
Usina do Gasômetro, Gasômetro | is: centro cultural | in: Porto Alegre
UFRGS | is: universidade federal | in: Porto Alegre
Lagoa dos Patos | is: laguna | in: Rio Grande do Sul
Itaimbezinho | is: cânion | in: Rio Grande do Sul
Aparados da Serra | is: parque nacional | in: Rio Grande do Sul
Vale dos Vinhedos | is: vale | in: Bento Gonçalves
Cascata do Caracol | is: cachoeira | in: Canela
Lago Negro | is: lago | in: Gramado
Snowland | is: parque temático | in: Gramado
São Miguel das Missões, Sete Povos das Missões | is: ruína, sítio arqueológico | in: Rio Grande do Sul
Praia do Cassino | is: praia | in: Rio Grande do Sul
# Northeast
Pelourinho, Pelô | is: centro histórico, ponto turístico | in: Salvador | tr: Pelourinho; Pelourinho; Pelourinho; Pelourinho; Pelourinho
Elevador Lacerda | is: elevador, ponto turístico | in: Salvador
Farol da Barra | is: farol, ponto turístico | in: Salvador
Mercado Modelo | is: mercado, ponto turístico | in: Salvador
Igreja do Bonfim, Senhor do Bonfim, Bonfim | is: igreja, ponto turístico | in: Salvador
Itapuã, Itapoã | is: praia, bairro | in: Salvador
Porto da Barra | is: praia | in: Salvador
Rio Vermelho | is: bairro | in: Salvador
Ondina | is: bairro, praia | in: Salvador
Fonte Nova, Arena Fonte Nova | is: estádio de futebol | in: Salvador
Barradão | is: estádio de futebol | in: Salvador
Lagoa do Abaeté | is: lago | in: Salvador
UFBA | is: universidade federal | in: Salvador
Baía de Todos os Santos | is: baía | in: Salvador
Itaparica, Ilha de Itaparica | is: ilha | in: Bahia
Morro de São Paulo | is: praia, vila | in: Bahia
Boipeba | is: ilha, praia | in: Bahia
Praia do Forte | is: praia | in: Bahia
Costa do Sauípe | is: praia, resort | in: Bahia
Trancoso | is: praia, vila | in: Porto Seguro
Arraial d'Ajuda | is: praia, vila | in: Porto Seguro
Caraíva | is: praia, vila | in: Porto Seguro
Abrolhos | is: arquipélago, parque nacional | in: Bahia
Monte Pascoal | is: montanha | in: Bahia
Chapada Diamantina | is: chapada, parque nacional, ponto turístico | in: Bahia | tr: Chapada Diamantina; Chapada Diamantina; Chapada Diamantina; Chapada Diamantina; Chapada Diamantina
Cachoeira da Fumaça | is: cachoeira | in: Chapada Diamantina
Morro do Pai Inácio | is: morro | in: Chapada Diamantina
Sobradinho | is: represa, hidrelétrica | in: Bahia
Rio São Francisco, Velho Chico | is: rio | in: Nordeste, Minas Gerais | tr: São Francisco River; río San Francisco; São Francisco; São Francisco; São Francisco
Fernando de Noronha, Noronha | is: arquipélago, praia, ponto turístico | in: Pernambuco, Oceano Atlântico | fam: noronhense | tr: Fernando de Noronha; Fernando de Noronha; Fernando de Noronha; Fernando de Noronha; Fernando de Noronha
Baía do Sancho, Praia do Sancho | is: praia, baía | in: Fernando de Noronha
Baía dos Porcos | is: praia, baía | in: Fernando de Noronha
Porto de Galinhas | is: praia, balneário, ponto turístico | in: Pernambuco | tr: Porto de Galinhas; Porto de Galinhas; Porto de Galinhas; Porto de Galinhas; Porto de Galinhas
Praia dos Carneiros | is: praia | in: Pernambuco
Boa Viagem, Praia de Boa Viagem | is: praia, bairro | in: Recife
Marco Zero | is: praça, ponto turístico | in: Recife
Recife Antigo | is: centro histórico | in: Recife
Rio Capibaribe, Capibaribe | is: rio | in: Recife
Ilha do Retiro | is: estádio de futebol | in: Recife
Estádio do Arruda | is: estádio de futebol | in: Recife
Instituto Ricardo Brennand | is: museu | in: Recife
Itamaracá | is: ilha | in: Pernambuco
Feira de Caruaru | is: feira | in: Caruaru
Jericoacoara, Jeri | is: praia, vila, parque nacional, ponto turístico | in: Ceará | tr: Jericoacoara; Jericoacoara; Jericoacoara; Jericoacoara; Jericoacoara
Canoa Quebrada | is: praia | in: Ceará
Cumbuco | is: praia | in: Ceará
Morro Branco | is: praia, falésia | in: Ceará
Beach Park | is: parque aquático | in: Fortaleza
Praia do Futuro | is: praia | in: Fortaleza
Praia de Iracema | is: praia | in: Fortaleza
Castelão, Arena Castelão | is: estádio de futebol | in: Fortaleza
Dragão do Mar | is: centro cultural | in: Fortaleza
Pipa, Praia da Pipa | is: praia | in: Rio Grande do Norte
Ponta Negra | is: praia, bairro | in: Natal
Morro do Careca | is: morro, duna | in: Natal
Genipabu | is: praia, duna | in: Rio Grande do Norte
Forte dos Reis Magos | is: forte | in: Natal
Arena das Dunas | is: estádio de futebol | in: Natal
Atol das Rocas | is: atol | in: Rio Grande do Norte
Tambaba | is: praia de nudismo | in: Paraíba
Tambaú | is: praia | in: João Pessoa
Cabo Branco | is: praia, cabo | in: João Pessoa
Ponta do Seixas | is: cabo, praia | in: João Pessoa
Pajuçara | is: praia | in: Maceió
Ponta Verde | is: praia | in: Maceió
Praia do Francês | is: praia | in: Alagoas
Praia do Gunga | is: praia | in: Alagoas
Quilombo dos Palmares, Palmares | is: quilombo | in: Alagoas
Cânion do Xingó, Xingó | is: cânion | in: Sergipe
Praia de Atalaia | is: praia | in: Aracaju
Lençóis Maranhenses, Lençóis | is: parque nacional, duna, deserto (paisagem árida), ponto turístico | in: Maranhão | tr: Lençóis Maranhenses; Lençóis Maranhenses; Lençóis Maranhenses; Lençóis Maranhenses; Lençóis Maranhenses
Chapada das Mesas | is: chapada, parque nacional | in: Maranhão
Serra da Capivara | is: serra, parque nacional, sítio arqueológico | in: Piauí, Caatinga
Delta do Parnaíba | is: delta | in: Piauí, Maranhão
Rio Parnaíba | is: rio | in: Piauí, Maranhão
# North
Rio Amazonas (rio), Amazonas | is: rio | in: Amazonas, Pará | fam: amazônico, Amazônia | tr: Amazon River; río Amazonas; Amazone; Rio delle Amazzoni; Amazonas
Rio Negro | is: rio | in: Amazonas
Rio Solimões, Solimões | is: rio | in: Amazonas
Rio Madeira | is: rio | in: Rondônia, Amazonas
Rio Tapajós, Tapajós | is: rio | in: Pará
Rio Xingu, Xingu | is: rio | in: Pará, Mato Grosso, Amazônia
Rio Tocantins | is: rio | in: Tocantins
Rio Purus | is: rio | in: Amazonas
Rio Juruá | is: rio | in: Acre, Amazonas
Encontro das Águas | is: ponto turístico | in: Manaus
Teatro Amazonas | is: ópera, ponto turístico | in: Manaus
Arena da Amazônia | is: estádio de futebol | in: Manaus
Zona Franca de Manaus, Zona Franca | in: Manaus
Anavilhanas | is: arquipélago, parque nacional | in: Amazonas
Bumbódromo | is: estádio | in: Parintins
Pico da Neblina | is: pico | in: Amazonas
Monte Roraima | is: montanha | in: Roraima, Venezuela
Ver-o-Peso, Mercado Ver-o-Peso | is: mercado (de bancas), feira, ponto turístico | in: Belém
Theatro da Paz | is: teatro | in: Belém
Estação das Docas | is: ponto turístico | in: Belém
Mangueirão | is: estádio de futebol | in: Belém
Ilha de Marajó, Marajó | is: ilha fluvial | in: Pará | fam: marajoara
Alter do Chão | is: praia fluvial, vila | in: Santarém
Serra Pelada | is: garimpo | in: Pará
Carajás, Serra dos Carajás | is: serra, mina | in: Pará
Belo Monte | is: hidrelétrica | in: Pará
Tucuruí | is: hidrelétrica, cidade brasileira | in: Pará
Transamazônica | is: rodovia | in: Amazônia
Jalapão | is: parque estadual, ponto turístico | in: Tocantins, Cerrado
Ilha do Bananal | is: ilha fluvial | in: Tocantins
Fortaleza de São José de Macapá | is: forte | in: Macapá
Estrada de Ferro Madeira-Mamoré | is: ferrovia | in: Rondônia
# Other well-known spots, by state
Cosme Velho | is: bairro | in: Rio de Janeiro
Grajaú | is: bairro | in: Rio de Janeiro
Irajá | is: bairro | in: Rio de Janeiro
Bonsucesso | is: bairro | in: Rio de Janeiro
Padre Miguel | is: bairro | in: Rio de Janeiro
Rio das Pedras | is: favela | in: Rio de Janeiro
Cantagalo | is: favela, morro (com favela) | in: Rio de Janeiro
Morro da Providência | is: favela, morro (com favela) | in: Rio de Janeiro
Morro da Urca | is: morro | in: Urca
Pedra Bonita | is: montanha | in: Rio de Janeiro
Vista Chinesa | is: mirante | in: Rio de Janeiro
Pedra do Sal | is: ponto turístico | in: Rio de Janeiro
Praça Mauá | is: praça | in: Rio de Janeiro
Ilha Fiscal | is: ilha, palácio | in: Rio de Janeiro
Linha Vermelha | is: rodovia | in: Rio de Janeiro
Linha Amarela | is: rodovia | in: Rio de Janeiro
Túnel Rebouças | is: túnel | in: Rio de Janeiro
Feira de São Cristóvão | is: feira | in: Rio de Janeiro
Cidade do Rock | is: casa de shows | in: Rio de Janeiro
Academia Brasileira de Letras, ABL | is: instituto | in: Rio de Janeiro
Barra Shopping | is: shopping | in: Barra da Tijuca
Icaraí | is: praia, bairro | in: Niterói
Itacoatiara | is: praia | in: Niterói
Lopes Mendes | is: praia | in: Ilha Grande
Palácio Quitandinha | is: palácio | in: Petrópolis
Granja Comary | is: centro de treinamento | in: Teresópolis
Jardins | is: bairro | in: São Paulo
Perdizes | is: bairro | in: São Paulo
Vila Olímpia | is: bairro | in: São Paulo
Jabaquara | is: bairro | in: São Paulo
Pirituba | is: bairro | in: São Paulo
Tucuruvi | is: bairro | in: São Paulo
Guaianases | is: bairro | in: São Paulo
Brasilândia | is: bairro | in: São Paulo
Freguesia do Ó | is: bairro | in: São Paulo
Santa Ifigênia | is: rua, bairro | in: São Paulo
Avenida Ipiranga | is: avenida | in: São Paulo
Avenida São João | is: avenida | in: São Paulo
Radial Leste | is: avenida | in: São Paulo
Pátio do Colégio | is: museu, igreja | in: São Paulo
Galeria do Rock | is: shopping | in: São Paulo
Farol Santander, Banespão | is: arranha-céu | in: São Paulo
Monumento às Bandeiras | is: monumento | in: São Paulo
MIS, Museu da Imagem e do Som | is: museu | in: São Paulo
Catavento, Museu Catavento | is: museu de ciências | in: São Paulo
Ceagesp | is: mercado (de bancas) | in: São Paulo
Zoológico de São Paulo | is: zoológico | in: São Paulo
Parque da Mônica | is: parque temático | in: São Paulo
Praia da Enseada | is: praia | in: Guarujá
Juquehy | is: praia | in: São Sebastião
Riviera de São Lourenço | is: praia | in: Bertioga
Pedra do Baú | is: montanha | in: São Paulo (estado)
Serra do Curral | is: serra | in: Belo Horizonte
Mineirinho | is: ginásio | in: Belo Horizonte
Rio das Velhas | is: rio | in: Minas Gerais
Rio Jequitinhonha | is: rio | in: Minas Gerais
Cachoeira do Tabuleiro | is: cachoeira | in: Minas Gerais
Casca d'Anta | is: cachoeira | in: Serra da Canastra
Terceira Ponte | is: ponte | in: Vitória, Vila Velha
Memorial JK | is: memorial | in: Brasília
Eixo Monumental | is: avenida | in: Brasília
Torre de TV de Brasília | is: torre | in: Brasília
Granja do Torto | is: casa | in: Brasília
Vale da Lua | is: vale | in: Chapada dos Veadeiros
Abismo Anhumas | is: caverna | in: Bonito
Rio Sucuri | is: rio | in: Bonito
Garganta do Diabo | is: cachoeira | in: Cataratas do Iguaçu
Marco das Três Fronteiras | is: monumento | in: Foz do Iguaçu
Rua das Flores | is: rua | in: Curitiba
Parque Tanguá | is: parque | in: Curitiba
Batel | is: bairro | in: Curitiba
Porto de Paranaguá | is: porto | in: Paranaguá
Praia dos Ingleses | is: praia | in: Florianópolis
Guarda do Embaú | is: praia | in: Santa Catarina
Vila Germânica | is: parque | in: Blumenau
Mini Mundo | is: parque temático | in: Gramado
Rua Coberta | is: rua | in: Gramado
Moinhos de Vento | is: bairro | in: Porto Alegre
Aeroporto Salgado Filho | is: aeroporto internacional | in: Porto Alegre
Dique do Tororó | is: lago | in: Salvador
Praça Castro Alves | is: praça | in: Salvador
Stella Maris | is: praia | in: Salvador
Praia do Espelho | is: praia | in: Porto Seguro
Mangue Seco | is: praia | in: Bahia
Península de Maraú, Maraú | is: península, praia | in: Bahia
Poço Encantado | is: caverna | in: Chapada Diamantina
Alto da Sé | is: mirante | in: Olinda
Nova Jerusalém | is: teatro | in: Pernambuco
Suape, Porto de Suape | is: porto | in: Pernambuco
Pedra Furada | is: rochedo | in: Jericoacoara
Chapada do Araripe | is: chapada | in: Ceará
Cajueiro de Pirangi | is: ponto turístico | in: Rio Grande do Norte
Palácio dos Leões | is: palácio | in: São Luís
Basílica de Nazaré | is: basílica | in: Belém
Mosqueiro | is: ilha, praia | in: Belém
Rio Acre | is: rio | in: Acre
Montanhas do Tumucumaque, Tumucumaque | is: parque nacional | in: Amapá
Raposa Serra do Sol | is: reserva indígena | in: Roraima
