format: 1
# Brazil's regions, biomes, states, capitals and best-known towns.
[lugar]
Norte, Região Norte | is: região do Brasil | in: Brasil | fam: nortista | tr: North; Norte; Nord; Nord; Norden
Nordeste, Região Nordeste | is: região do Brasil | in: Brasil | fam: nordestino | tr: Northeast; Noreste; Nord-Est; Nordest; Nordosten
Centro-Oeste, Região Centro-Oeste | is: região do Brasil | in: Brasil | fam: centro-oestino | tr: Midwest; Centro-Oeste; Centre-Ouest; Centro-Ovest; Mittelwesten
Sudeste, Região Sudeste | is: região do Brasil | in: Brasil | fam: sudestino | tr: Southeast; Sudeste; Sud-Est; Sudest; Südosten
Sul, Região Sul | is: região do Brasil | in: Brasil | fam: sulista, sulino | tr: South; Sur; Sud; Sud; Süden
Amazônia, Floresta Amazônica, Selva Amazônica, Amazónia, Mata Amazônica | is: floresta tropical, região | in: Norte | fam: amazônico, amazônida, Amazonas, amazonense | tr: Amazon, Amazon rainforest; Amazonia; Amazonie; Amazzonia; Amazonien
Amazônia (além do Norte), Floresta Amazônica, Selva Amazônica, Amazónia, Mata Amazônica | in: Brasil
Pantanal, Pantanal Mato-Grossense | is: bioma, pântano, planície, região | in: Centro-Oeste | fam: pantaneiro, pântano | tr: Pantanal; Pantanal; Pantanal; Pantanal; Pantanal
Mata Atlântica | is: floresta tropical | in: Brasil | tr: Atlantic Forest; Bosque Atlántico; forêt atlantique; Foresta atlantica; Atlantischer Regenwald
Cerrado | is: savana | in: Brasil | tr: Cerrado; Cerrado; Cerrado; Cerrado; Cerrado
Caatinga | is: bioma | in: Nordeste | fam: catingueiro | tr: Caatinga; Caatinga; Caatinga; Caatinga; Caatinga
Pampa, Pampas | is: pradaria, planície | in: Rio Grande do Sul | fam: pampeiro | tr: Pampas; Pampa; Pampa; Pampa; Pampa
Sertão, semiárido | is: região | in: Nordeste | fam: sertanejo | tr: backlands, outback; sertón; sertão; sertão; Hinterland
Agreste | is: região | in: Nordeste
Mata de Araucárias | is: floresta, bioma | in: Sul
Planalto Central | is: planalto | in: Centro-Oeste
# States
Acre, AC | is: estado brasileiro | in: Amazônia | fam: acriano, acreano | geo: BR.01 | tr: Acre; Acre; Acre; Acre; Acre
Alagoas, AL | is: estado brasileiro | in: Nordeste | fam: alagoano | geo: BR.02 | tr: Alagoas; Alagoas; Alagoas; Alagoas; Alagoas
Amapá, AP | is: estado brasileiro | in: Amazônia | fam: amapaense | geo: BR.03 | tr: Amapá; Amapá; Amapá; Amapá; Amapá
Amazonas, AM | is: estado brasileiro | in: Amazônia | fam: amazonense, Amazônia, amazônico | geo: BR.04 | tr: Amazonas, Amazon; Amazonas; Amazonas; Amazonas; Amazonas
Bahia, BA | is: estado brasileiro | in: Nordeste | fam: baiano, baianidade | geo: BR.05 | tr: Bahia; Bahía; Bahia; Bahia; Bahia
Ceará, CE | is: estado brasileiro | in: Nordeste | fam: cearense | geo: BR.06 | tr: Ceará; Ceará; Ceará; Ceará; Ceará
Distrito Federal, DF | is: estado brasileiro, distrito | in: Centro-Oeste | geo: BR.07 | tr: Federal District; Distrito Federal; District fédéral; Distretto Federale; Bundesdistrikt
Espírito Santo, ES | is: estado brasileiro | in: Sudeste | fam: espírito-santense | geo: BR.08 | tr: Espírito Santo; Espírito Santo; Espírito Santo; Espírito Santo; Espírito Santo
Goiás, GO | is: estado brasileiro | in: Centro-Oeste | fam: goiano, Goiânia, goianiense | geo: BR.29 | tr: Goiás; Goiás; Goiás; Goiás; Goiás
Maranhão, MA | is: estado brasileiro | in: Nordeste | fam: maranhense | geo: BR.13 | tr: Maranhão; Maranhão; Maranhão; Maranhão; Maranhão
Mato Grosso, MT | is: estado brasileiro | in: Centro-Oeste | fam: mato-grossense | geo: BR.14 | tr: Mato Grosso; Mato Grosso; Mato Grosso; Mato Grosso; Mato Grosso
Mato Grosso do Sul, MS | is: estado brasileiro | in: Centro-Oeste | fam: sul-mato-grossense, mato-grossense | geo: BR.11 | tr: Mato Grosso do Sul; Mato Grosso del Sur; Mato Grosso du Sud; Mato Grosso do Sul; Mato Grosso do Sul
Minas Gerais, MG, Minas | is: estado brasileiro | in: Sudeste | fam: mineiro, mineirice | geo: BR.15 | tr: Minas Gerais; Minas Gerais; Minas Gerais; Minas Gerais; Minas Gerais
Pará, PA | is: estado brasileiro | in: Amazônia | fam: paraense | geo: BR.16 | tr: Pará; Pará; Pará; Pará; Pará
Paraíba, PB | is: estado brasileiro | in: Nordeste | fam: paraibano | geo: BR.17 | tr: Paraíba; Paraíba; Paraíba; Paraíba; Paraíba
Paraná, PR | is: estado brasileiro | in: Sul | fam: paranaense | geo: BR.18 | tr: Paraná; Paraná; Paraná; Paraná; Paraná
Pernambuco, PE | is: estado brasileiro | in: Nordeste | fam: pernambucano | geo: BR.30 | tr: Pernambuco; Pernambuco; Pernambouc; Pernambuco; Pernambuco
Piauí, PI | is: estado brasileiro | in: Nordeste | fam: piauiense | geo: BR.20 | tr: Piauí; Piauí; Piauí; Piauí; Piauí
Rio de Janeiro (estado), RJ, Estado do Rio, Estado do Rio de Janeiro | is: estado brasileiro | in: Sudeste | geo: BR.21 | tr: Rio de Janeiro; Río de Janeiro; Rio de Janeiro; Rio de Janeiro; Rio de Janeiro
Rio Grande do Norte, RN | is: estado brasileiro | in: Nordeste | fam: norte-rio-grandense, rio-grandense | geo: BR.22 | tr: Rio Grande do Norte; Río Grande del Norte; Rio Grande do Norte; Rio Grande do Norte; Rio Grande do Norte
Rio Grande do Sul, RS | is: estado brasileiro | in: Sul | fam: sul-rio-grandense, rio-grandense | geo: BR.23 | tr: Rio Grande do Sul; Río Grande del Sur; Rio Grande do Sul; Rio Grande do Sul; Rio Grande do Sul
Rondônia, RO | is: estado brasileiro | in: Amazônia | fam: rondoniense | geo: BR.24 | tr: Rondônia; Rondonia; Rondônia; Rondônia; Rondônia
Roraima, RR | is: estado brasileiro | in: Amazônia | fam: roraimense | geo: BR.25 | tr: Roraima; Roraima; Roraima; Roraima; Roraima
Santa Catarina, SC | is: estado brasileiro | in: Sul | fam: catarinense | geo: BR.26 | tr: Santa Catarina; Santa Catarina; Santa Catarina; Santa Catarina; Santa Catarina
São Paulo (estado), SP, Estado de São Paulo | is: estado brasileiro | in: Sudeste | fam: paulista, paulistano | geo: BR.27 | tr: São Paulo; San Pablo; São Paulo; San Paolo; São Paulo
Sergipe, SE | is: estado brasileiro | in: Nordeste | fam: sergipano | geo: BR.28 | tr: Sergipe; Sergipe; Sergipe; Sergipe; Sergipe
Tocantins, TO | is: estado brasileiro | in: Norte | fam: tocantinense | geo: BR.31 | tr: Tocantins; Tocantins; Tocantins; Tocantins; Tocantins
# Capitals
~capital brasileira, ~capital de estado | is: capital, cidade brasileira
~cidade brasileira, ~cidade do Brasil | is: cidade
São Paulo, Sampa, Terra da Garoa, Pauliceia, Cidade de São Paulo | is: capital brasileira, metrópole | in: São Paulo (estado) | fam: paulistano, paulista, são-paulino | tr: São Paulo; San Pablo; São Paulo; San Paolo; São Paulo
Rio de Janeiro, Rio, Cidade Maravilhosa | is: capital brasileira, metrópole | in: Rio de Janeiro (estado) | tr: Rio de Janeiro; Río de Janeiro; Rio de Janeiro; Rio de Janeiro; Rio de Janeiro
Brasília, BSB, Capital Federal | is: capital brasileira, metrópole | in: Distrito Federal | fam: brasiliense, Brasil | tr: Brasilia; Brasilia; Brasilia; Brasilia; Brasilia
Salvador, Salvador da Bahia | is: capital brasileira, metrópole | in: Bahia | fam: salvadorense | tr: Salvador; Salvador; Salvador; Salvador; Salvador
Belo Horizonte, BH, Beagá, Belô | is: capital brasileira, metrópole | in: Minas Gerais | fam: belo-horizontino | tr: Belo Horizonte; Belo Horizonte; Belo Horizonte; Belo Horizonte; Belo Horizonte
Fortaleza | is: capital brasileira, metrópole | in: Ceará | fam: fortalezense | tr: Fortaleza; Fortaleza; Fortaleza; Fortaleza; Fortaleza
Recife, Veneza Brasileira | is: capital brasileira, metrópole | in: Pernambuco | fam: recifense | tr: Recife; Recife; Recife; Recife; Recife
Curitiba | is: capital brasileira, metrópole | in: Paraná | fam: curitibano | tr: Curitiba; Curitiba; Curitiba; Curitiba; Curitiba
Porto Alegre, POA | is: capital brasileira, metrópole | in: Rio Grande do Sul | fam: porto-alegrense | tr: Porto Alegre; Porto Alegre; Porto Alegre; Porto Alegre; Porto Alegre
Manaus | is: capital brasileira, metrópole | in: Amazonas | fam: manauara, manauense | tr: Manaus; Manaos; Manaus; Manaus; Manaus
Belém, Belém do Pará | is: capital brasileira, metrópole | in: Pará | fam: belenense | tr: Belém; Belén; Belém; Belém; Belém
Goiânia | is: capital brasileira, metrópole | in: Goiás | fam: goianiense, goiano, Goiás | tr: Goiânia; Goiania; Goiânia; Goiânia; Goiânia
Florianópolis, Floripa, Ilha da Magia | is: capital brasileira, ilha | in: Santa Catarina | fam: florianopolitano | tr: Florianópolis; Florianópolis; Florianópolis; Florianópolis; Florianópolis
Vitória | is: capital brasileira, ilha | in: Espírito Santo | fam: vitoriense | tr: Vitória; Vitoria; Vitória; Vitória; Vitória
Natal | is: capital brasileira | in: Rio Grande do Norte | fam: natalense | tr: Natal; Natal; Natal; Natal; Natal
João Pessoa, Jampa | is: capital brasileira | in: Paraíba | fam: pessoense | tr: João Pessoa; João Pessoa; João Pessoa; João Pessoa; João Pessoa
Maceió | is: capital brasileira | in: Alagoas | fam: maceioense | tr: Maceió; Maceió; Maceió; Maceió; Maceió
Aracaju | is: capital brasileira | in: Sergipe | fam: aracajuano, aracajuense | tr: Aracaju; Aracaju; Aracaju; Aracaju; Aracaju
São Luís, São Luís do Maranhão, São Luiz | is: capital brasileira, ilha | in: Maranhão | fam: são-luisense | tr: São Luís; San Luis; São Luís; São Luís; São Luís
Teresina | is: capital brasileira | in: Piauí | fam: teresinense | tr: Teresina; Teresina; Teresina; Teresina; Teresina
Cuiabá | is: capital brasileira | in: Mato Grosso | fam: cuiabano | tr: Cuiabá; Cuiabá; Cuiabá; Cuiabá; Cuiabá
Campo Grande | is: capital brasileira | in: Mato Grosso do Sul | fam: campo-grandense | tr: Campo Grande; Campo Grande; Campo Grande; Campo Grande; Campo Grande
Palmas | is: capital brasileira | in: Tocantins | fam: palmense | tr: Palmas; Palmas; Palmas; Palmas; Palmas
Porto Velho | is: capital brasileira | in: Rondônia | fam: porto-velhense | tr: Porto Velho; Porto Velho; Porto Velho; Porto Velho; Porto Velho
Rio Branco | is: capital brasileira | in: Acre | fam: rio-branquense | tr: Rio Branco; Río Branco; Rio Branco; Rio Branco; Rio Branco
Boa Vista | is: capital brasileira | in: Roraima | fam: boa-vistense | tr: Boa Vista; Boa Vista; Boa Vista; Boa Vista; Boa Vista
Macapá | is: capital brasileira | in: Amapá | fam: macapaense | tr: Macapá; Macapá; Macapá; Macapá; Macapá
# São Paulo
Campinas | is: cidade brasileira, metrópole | in: São Paulo (estado) | fam: campineiro
Santos | is: cidade brasileira | in: Baixada Santista | fam: santista
Guarulhos | is: cidade brasileira | in: Grande São Paulo | fam: guarulhense
Osasco | is: cidade brasileira | in: Grande São Paulo | fam: osasquense
ABC Paulista, ABC, Grande ABC | is: região | in: Grande São Paulo
Baixada Santista | is: região | in: São Paulo (estado)
Vale do Paraíba | is: vale, região | in: São Paulo (estado)
Santo André | is: cidade brasileira | in: ABC Paulista | fam: andreense
São Bernardo do Campo, São Bernardo | is: cidade brasileira | in: ABC Paulista | fam: são-bernardense
São Caetano do Sul, São Caetano | is: cidade brasileira | in: ABC Paulista | fam: sul-caetanense
Diadema | is: cidade brasileira | in: ABC Paulista | fam: diademense
Mauá | is: cidade brasileira | in: ABC Paulista | fam: mauaense
Ribeirão Preto | is: cidade brasileira | in: São Paulo (estado) | fam: ribeirão-pretano
Sorocaba | is: cidade brasileira | in: São Paulo (estado) | fam: sorocabano
São José dos Campos | is: cidade brasileira | in: Vale do Paraíba | fam: joseense
São José do Rio Preto, Rio Preto | is: cidade brasileira | in: São Paulo (estado) | fam: rio-pretense
Piracicaba | is: cidade brasileira | in: São Paulo (estado) | fam: piracicabano
Bauru | is: cidade brasileira | in: São Paulo (estado) | fam: bauruense
Jundiaí | is: cidade brasileira | in: São Paulo (estado) | fam: jundiaiense
Taubaté | is: cidade brasileira | in: Vale do Paraíba | fam: taubateano
Aparecida, Aparecida do Norte | is: cidade brasileira | in: Vale do Paraíba | fam: aparecidense
Guaratinguetá | is: cidade brasileira | in: Vale do Paraíba | fam: guaratinguetaense
Pindamonhangaba, Pinda | is: cidade brasileira | in: Vale do Paraíba | fam: pindamonhangabense
Campos do Jordão | is: cidade brasileira | in: São Paulo (estado) | fam: jordanense
Olímpia (São Paulo) | is: cidade brasileira | in: São Paulo (estado) | fam: olimpiense
Barretos | is: cidade brasileira | in: São Paulo (estado) | fam: barretense
Itu | is: cidade brasileira | in: São Paulo (estado) | fam: ituano
Guarujá | is: cidade brasileira, praia, balneário | in: Baixada Santista | fam: guarujaense
Praia Grande | is: cidade brasileira, praia | in: Baixada Santista | fam: praia-grandense
São Vicente | is: cidade brasileira | in: Baixada Santista | fam: vicentino
Bertioga | is: cidade brasileira, praia | in: Baixada Santista | fam: bertioguense
Cubatão | is: cidade brasileira | in: Baixada Santista | fam: cubatense
Itanhaém | is: cidade brasileira, praia | in: Baixada Santista | fam: itanhaense
Peruíbe | is: cidade brasileira, praia | in: Baixada Santista | fam: peruibense
Ubatuba | is: cidade brasileira, praia | in: São Paulo (estado) | fam: ubatubense
Caraguatatuba, Caraguá | is: cidade brasileira, praia | in: São Paulo (estado) | fam: caraguatatubense
São Sebastião | is: cidade brasileira | in: São Paulo (estado) | fam: sebastianense
Ilhabela | is: cidade brasileira, ilha, praia | in: São Paulo (estado) | fam: ilhabelense
Holambra | is: cidade brasileira | in: São Paulo (estado) | fam: holambrense
Atibaia | is: cidade brasileira | in: São Paulo (estado) | fam: atibaiense
Araraquara | is: cidade brasileira | in: São Paulo (estado) | fam: araraquarense
São Carlos | is: cidade brasileira | in: São Paulo (estado) | fam: são-carlense
Marília | is: cidade brasileira | in: São Paulo (estado) | fam: mariliense
Presidente Prudente | is: cidade brasileira | in: São Paulo (estado) | fam: prudentino
Araçatuba | is: cidade brasileira | in: São Paulo (estado) | fam: araçatubense
Mogi das Cruzes, Mogi | is: cidade brasileira | in: Grande São Paulo | fam: mogiano
Barueri | is: cidade brasileira | in: Grande São Paulo | fam: barueriense
Botucatu | is: cidade brasileira | in: São Paulo (estado) | fam: botucatuense
Bragança Paulista | is: cidade brasileira | in: São Paulo (estado) | fam: bragantino
Indaiatuba | is: cidade brasileira | in: São Paulo (estado) | fam: indaiatubano
Embu das Artes, Embu | is: cidade brasileira | in: Grande São Paulo | fam: embuense
Águas de Lindóia | is: cidade brasileira | in: São Paulo (estado)
Carapicuíba | is: cidade brasileira | in: Grande São Paulo | fam: carapicuibano
Itaquaquecetuba | is: cidade brasileira | in: Grande São Paulo
# Rio de Janeiro and Espírito Santo
Niterói | is: cidade brasileira | in: Rio de Janeiro (estado) | fam: niteroiense
Petrópolis, Cidade Imperial | is: cidade brasileira, cidade histórica | in: Rio de Janeiro (estado) | fam: petropolitano
Teresópolis | is: cidade brasileira | in: Rio de Janeiro (estado) | fam: teresopolitano
Nova Friburgo, Friburgo | is: cidade brasileira | in: Rio de Janeiro (estado) | fam: friburguense
Região dos Lagos | is: região | in: Rio de Janeiro (estado)
Baixada Fluminense | is: região | in: Rio de Janeiro (estado)
Búzios, Armação dos Búzios | is: cidade brasileira, praia, balneário | in: Região dos Lagos | fam: buziano
Cabo Frio | is: cidade brasileira, praia | in: Região dos Lagos | fam: cabo-friense
Arraial do Cabo | is: cidade brasileira, praia | in: Região dos Lagos | fam: cabista
Saquarema | is: cidade brasileira, praia | in: Região dos Lagos | fam: saquaremense
Araruama | is: cidade brasileira | in: Região dos Lagos | fam: araruamense
Rio das Ostras | is: cidade brasileira, praia | in: Rio de Janeiro (estado) | fam: riostrense
Angra dos Reis, Angra | is: cidade brasileira, praia | in: Costa Verde | fam: angrense
Paraty, Parati | is: cidade brasileira, cidade histórica, praia | in: Costa Verde | fam: paratiense
Duque de Caxias | is: cidade brasileira | in: Baixada Fluminense | fam: caxiense
Nova Iguaçu | is: cidade brasileira | in: Baixada Fluminense | fam: iguaçuano
Belford Roxo | is: cidade brasileira | in: Baixada Fluminense | fam: belford-roxense
Nilópolis | is: cidade brasileira | in: Baixada Fluminense | fam: nilopolitano
São João de Meriti | is: cidade brasileira | in: Baixada Fluminense | fam: meritiense
São Gonçalo | is: cidade brasileira | in: Rio de Janeiro (estado) | fam: gonçalense
Volta Redonda | is: cidade brasileira | in: Rio de Janeiro (estado) | fam: volta-redondense
Macaé | is: cidade brasileira | in: Rio de Janeiro (estado) | fam: macaense
Campos dos Goytacazes | is: cidade brasileira | in: Rio de Janeiro (estado) | fam: campista
Resende | is: cidade brasileira | in: Rio de Janeiro (estado) | fam: resendense
Maricá | is: cidade brasileira | in: Rio de Janeiro (estado) | fam: maricaense
Visconde de Mauá | is: vila | in: Rio de Janeiro (estado)
Vila Velha | is: cidade brasileira | in: Espírito Santo | fam: vila-velhense
Guarapari | is: cidade brasileira, praia | in: Espírito Santo | fam: guarapariense
Cachoeiro de Itapemirim, Cachoeiro | is: cidade brasileira | in: Espírito Santo | fam: cachoeirense
Cariacica | is: cidade brasileira | in: Espírito Santo | fam: cariaciquense
Linhares | is: cidade brasileira | in: Espírito Santo | fam: linharense
Colatina | is: cidade brasileira | in: Espírito Santo | fam: colatinense
Domingos Martins | is: cidade brasileira | in: Espírito Santo
# Minas Gerais
Ouro Preto, Vila Rica | is: cidade brasileira, cidade histórica | in: Minas Gerais | fam: ouro-pretano | tr: Ouro Preto; Ouro Preto; Ouro Preto; Ouro Preto; Ouro Preto
Tiradentes | is: cidade brasileira, cidade histórica | in: Minas Gerais | fam: tiradentino
Mariana | is: cidade brasileira, cidade histórica | in: Minas Gerais | fam: marianense
Diamantina | is: cidade brasileira, cidade histórica | in: Minas Gerais | fam: diamantinense
São João del-Rei | is: cidade brasileira, cidade histórica | in: Minas Gerais | fam: são-joanense
Sabará | is: cidade brasileira, cidade histórica | in: Minas Gerais | fam: sabarense
Congonhas do Campo | is: cidade brasileira, cidade histórica | in: Minas Gerais | fam: congonhense
Juiz de Fora | is: cidade brasileira | in: Minas Gerais | fam: juiz-forano
Triângulo Mineiro | is: região | in: Minas Gerais
Uberlândia | is: cidade brasileira | in: Triângulo Mineiro | fam: uberlandense
Uberaba | is: cidade brasileira | in: Triângulo Mineiro | fam: uberabense
Araxá | is: cidade brasileira | in: Minas Gerais | fam: araxaense
Betim | is: cidade brasileira | in: Minas Gerais | fam: betinense
Montes Claros | is: cidade brasileira | in: Minas Gerais | fam: montes-clarense
Governador Valadares, Valadares | is: cidade brasileira | in: Minas Gerais | fam: valadarense
Ipatinga | is: cidade brasileira | in: Minas Gerais | fam: ipatinguense
Poços de Caldas | is: cidade brasileira | in: Minas Gerais | fam: poços-caldense
Varginha | is: cidade brasileira | in: Minas Gerais | fam: varginhense
Três Corações | is: cidade brasileira | in: Minas Gerais | fam: tricordiano
Brumadinho | is: cidade brasileira | in: Minas Gerais | fam: brumadinhense
São Thomé das Letras, São Tomé das Letras | is: cidade brasileira | in: Minas Gerais
São Lourenço | is: cidade brasileira | in: Minas Gerais | fam: são-lourenciano
Caxambu | is: cidade brasileira | in: Minas Gerais | fam: caxambuense
Monte Verde | is: vila | in: Minas Gerais
Divinópolis | is: cidade brasileira | in: Minas Gerais | fam: divinopolitano
Sete Lagoas | is: cidade brasileira | in: Minas Gerais | fam: sete-lagoano
Barbacena | is: cidade brasileira | in: Minas Gerais | fam: barbacenense
Itabira | is: cidade brasileira | in: Minas Gerais | fam: itabirano
Pouso Alegre | is: cidade brasileira | in: Minas Gerais | fam: pouso-alegrense
Patos de Minas | is: cidade brasileira | in: Minas Gerais | fam: patense
Capitólio (cidade) | is: cidade brasileira | in: Minas Gerais
# South
Serra Gaúcha | is: serra, região | in: Rio Grande do Sul
Gramado | is: cidade brasileira | in: Serra Gaúcha | fam: gramadense | tr: Gramado; Gramado; Gramado; Gramado; Gramado
Canela | is: cidade brasileira | in: Serra Gaúcha | fam: canelense
Caxias do Sul | is: cidade brasileira | in: Serra Gaúcha | fam: caxiense
Bento Gonçalves | is: cidade brasileira | in: Serra Gaúcha | fam: bento-gonçalvense
Garibaldi | is: cidade brasileira | in: Serra Gaúcha | fam: garibaldense
Pelotas | is: cidade brasileira | in: Rio Grande do Sul | fam: pelotense
Santa Maria | is: cidade brasileira | in: Rio Grande do Sul | fam: santa-mariense
Passo Fundo | is: cidade brasileira | in: Rio Grande do Sul | fam: passo-fundense
Novo Hamburgo | is: cidade brasileira | in: Rio Grande do Sul | fam: hamburguense
São Leopoldo | is: cidade brasileira | in: Rio Grande do Sul | fam: leopoldense
Uruguaiana | is: cidade brasileira | in: Rio Grande do Sul | fam: uruguaianense
Bagé | is: cidade brasileira | in: Rio Grande do Sul | fam: bageense
Chuí | is: cidade brasileira | in: Rio Grande do Sul | fam: chuiense
Tramandaí | is: cidade brasileira, praia | in: Rio Grande do Sul
Capão da Canoa | is: cidade brasileira, praia | in: Rio Grande do Sul
Blumenau | is: cidade brasileira | in: Vale do Itajaí | fam: blumenauense
Joinville | is: cidade brasileira | in: Santa Catarina | fam: joinvilense
Balneário Camboriú, Camboriú | is: cidade brasileira, praia, balneário | in: Santa Catarina | fam: balneocamboriuense
Itajaí | is: cidade brasileira | in: Vale do Itajaí | fam: itajaiense
Chapecó | is: cidade brasileira | in: Santa Catarina | fam: chapecoense
Criciúma | is: cidade brasileira | in: Santa Catarina | fam: criciumense
Bombinhas | is: cidade brasileira, praia | in: Santa Catarina
Garopaba | is: cidade brasileira, praia | in: Santa Catarina | fam: garopabense
Itapema | is: cidade brasileira, praia | in: Santa Catarina | fam: itapemense
Pomerode | is: cidade brasileira | in: Vale do Itajaí | fam: pomerodense
São Joaquim | is: cidade brasileira | in: Serra Catarinense | fam: joaquinense
Urubici | is: cidade brasileira | in: Serra Catarinense
Lages | is: cidade brasileira | in: Serra Catarinense | fam: lageano
Brusque | is: cidade brasileira | in: Vale do Itajaí | fam: brusquense
Jaraguá do Sul | is: cidade brasileira | in: Santa Catarina | fam: jaraguaense
Foz do Iguaçu | is: cidade brasileira | in: Paraná | fam: iguaçuense | tr: Foz do Iguaçu; Foz de Iguazú; Foz do Iguaçu; Foz do Iguaçu; Foz do Iguaçu
Londrina | is: cidade brasileira | in: Paraná | fam: londrinense
Maringá | is: cidade brasileira | in: Paraná | fam: maringaense
Ponta Grossa | is: cidade brasileira | in: Paraná | fam: ponta-grossense
Cascavel | is: cidade brasileira | in: Paraná | fam: cascavelense
Paranaguá | is: cidade brasileira | in: Paraná | fam: parnanguara
Guarapuava | is: cidade brasileira | in: Paraná | fam: guarapuavano
Morretes | is: cidade brasileira, cidade histórica | in: Paraná | fam: morretense
Guaratuba | is: cidade brasileira, praia | in: Paraná | fam: guaratubano
São José dos Pinhais | is: cidade brasileira | in: Paraná | fam: são-joseense
Pato Branco | is: cidade brasileira | in: Paraná | fam: pato-branquense
# Northeast
Porto Seguro | is: cidade brasileira, praia | in: Costa do Descobrimento | fam: porto-segurense | tr: Porto Seguro; Porto Seguro; Porto Seguro; Porto Seguro; Porto Seguro
Ilhéus | is: cidade brasileira, praia | in: Bahia | fam: ilheense
Itacaré | is: cidade brasileira, praia | in: Bahia | fam: itacareense
Feira de Santana | is: cidade brasileira | in: Bahia | fam: feirense
Vitória da Conquista | is: cidade brasileira | in: Bahia | fam: conquistense
Itabuna | is: cidade brasileira | in: Bahia | fam: itabunense
Camaçari | is: cidade brasileira | in: Bahia | fam: camaçariense
Juazeiro | is: cidade brasileira | in: Bahia, Sertão | fam: juazeirense
Paulo Afonso | is: cidade brasileira | in: Bahia, Sertão | fam: paulo-afonsino
Jequié | is: cidade brasileira | in: Bahia | fam: jequieense
Bom Jesus da Lapa | is: cidade brasileira | in: Bahia
Canudos | is: cidade brasileira | in: Bahia, Sertão | fam: canudense
Recôncavo Baiano, Recôncavo | is: região | in: Bahia
Olinda | is: cidade brasileira, cidade histórica | in: Pernambuco | fam: olindense | tr: Olinda; Olinda; Olinda; Olinda; Olinda
Caruaru | is: cidade brasileira | in: Pernambuco, Agreste | fam: caruaruense
Petrolina | is: cidade brasileira | in: Pernambuco, Sertão | fam: petrolinense
Garanhuns | is: cidade brasileira | in: Pernambuco, Agreste | fam: garanhuense
Jaboatão dos Guararapes, Jaboatão | is: cidade brasileira | in: Pernambuco | fam: jaboatonense
Gravatá | is: cidade brasileira | in: Pernambuco, Agreste | fam: gravataense
Serra Talhada | is: cidade brasileira | in: Pernambuco, Sertão | fam: serra-talhadense
Campina Grande | is: cidade brasileira | in: Paraíba, Agreste | fam: campinense
Cabedelo | is: cidade brasileira | in: Paraíba | fam: cabedelense
Mossoró | is: cidade brasileira | in: Rio Grande do Norte | fam: mossoroense
Caicó | is: cidade brasileira | in: Rio Grande do Norte, Sertão | fam: caicoense
Parnamirim | is: cidade brasileira | in: Rio Grande do Norte
São Miguel do Gostoso | is: cidade brasileira, praia | in: Rio Grande do Norte
Juazeiro do Norte | is: cidade brasileira | in: Cariri | fam: juazeirense
Sobral | is: cidade brasileira | in: Ceará, Sertão | fam: sobralense
Crato | is: cidade brasileira | in: Cariri | fam: cratense
Quixadá | is: cidade brasileira | in: Ceará, Sertão | fam: quixadaense
Quixeramobim | is: cidade brasileira | in: Ceará, Sertão
Caucaia | is: cidade brasileira | in: Ceará | fam: caucaiense
Cariri | is: região | in: Ceará, Sertão
Maragogi | is: cidade brasileira, praia | in: Alagoas | fam: maragogiense
Arapiraca | is: cidade brasileira | in: Alagoas, Agreste | fam: arapiraquense
São Miguel dos Milagres | is: cidade brasileira, praia | in: Alagoas
Itabaiana | is: cidade brasileira | in: Sergipe | fam: itabaianense
Parnaíba | is: cidade brasileira | in: Piauí | fam: parnaibano
Barreirinhas | is: cidade brasileira | in: Maranhão | fam: barreirinhense
Imperatriz | is: cidade brasileira | in: Maranhão | fam: imperatrizense
Alcântara | is: cidade brasileira, cidade histórica | in: Maranhão | fam: alcantarense
# North and Centre-West
Santarém | is: cidade brasileira | in: Pará | fam: santareno
Marabá | is: cidade brasileira | in: Pará | fam: marabaense
Altamira | is: cidade brasileira | in: Pará | fam: altamirense
Ananindeua | is: cidade brasileira | in: Pará | fam: ananindeuense
Parauapebas | is: cidade brasileira | in: Pará
Parintins | is: cidade brasileira | in: Amazonas | fam: parintinense
Tabatinga | is: cidade brasileira | in: Amazonas | fam: tabatinguense
Presidente Figueiredo | is: cidade brasileira | in: Amazonas
Oiapoque | is: cidade brasileira | in: Amapá | fam: oiapoquense
Xapuri | is: cidade brasileira | in: Acre | fam: xapuriense
Ji-Paraná | is: cidade brasileira | in: Rondônia | fam: ji-paranaense
Vilhena | is: cidade brasileira | in: Rondônia | fam: vilhenense
Pacaraima | is: cidade brasileira | in: Roraima
Araguaína | is: cidade brasileira | in: Tocantins | fam: araguainense
Gurupi | is: cidade brasileira | in: Tocantins | fam: gurupiense
Bonito | is: cidade brasileira | in: Mato Grosso do Sul | fam: bonitense
Corumbá | is: cidade brasileira | in: Mato Grosso do Sul, Pantanal | fam: corumbaense
Ponta Porã | is: cidade brasileira | in: Mato Grosso do Sul | fam: ponta-poranense
Dourados | is: cidade brasileira | in: Mato Grosso do Sul | fam: douradense
Três Lagoas | is: cidade brasileira | in: Mato Grosso do Sul | fam: três-lagoense
Rondonópolis | is: cidade brasileira | in: Mato Grosso | fam: rondonopolitano
Sinop | is: cidade brasileira | in: Mato Grosso | fam: sinopense
Várzea Grande | is: cidade brasileira | in: Mato Grosso | fam: várzea-grandense
Anápolis | is: cidade brasileira | in: Goiás | fam: anapolino
Caldas Novas | is: cidade brasileira, termas | in: Goiás | fam: caldas-novense
Pirenópolis | is: cidade brasileira, cidade histórica | in: Goiás | fam: pirenopolino
Goiás Velho, Cidade de Goiás | is: cidade brasileira, cidade histórica | in: Goiás
Alto Paraíso de Goiás, Alto Paraíso | is: cidade brasileira | in: Goiás
Aparecida de Goiânia | is: cidade brasileira | in: Goiás | fam: aparecidense
Taguatinga | is: cidade brasileira | in: Brasília | fam: taguatinguense
Ceilândia | is: cidade brasileira | in: Brasília | fam: ceilandense
# Historic names and subregions
Vale do Itajaí, Vale Europeu | is: vale, região | in: Santa Catarina
Vale do Ribeira | is: vale, região | in: São Paulo (estado)
Vale do São Francisco | is: vale, região | in: Nordeste
Serra Catarinense | is: serra, região | in: Santa Catarina
Zona da Mata | is: região | in: Brasil
Seridó | is: região | in: Rio Grande do Norte, Sertão
Costa Verde | is: litoral | in: Rio de Janeiro (estado)
Costa do Descobrimento | is: litoral | in: Bahia
Grande São Paulo | is: região metropolitana | in: São Paulo (estado)
Jacareí | is: cidade brasileira | in: Vale do Paraíba | fam: jacareiense
Taboão da Serra | is: cidade brasileira | in: Grande São Paulo | fam: taboanense
Cotia | is: cidade brasileira | in: Grande São Paulo | fam: cotiano
Suzano | is: cidade brasileira | in: Grande São Paulo | fam: suzanense
Valinhos | is: cidade brasileira | in: São Paulo (estado) | fam: valinhense
Jaú | is: cidade brasileira | in: São Paulo (estado) | fam: jauense
São Roque | is: cidade brasileira | in: São Paulo (estado)
Serra Negra | is: cidade brasileira | in: São Paulo (estado)
Cananeia | is: cidade brasileira | in: Vale do Ribeira
Paranapiacaba | is: vila | in: Santo André
Itaboraí | is: cidade brasileira | in: Rio de Janeiro (estado) | fam: itaboraiense
Mangaratiba | is: cidade brasileira | in: Costa Verde
Barra Mansa | is: cidade brasileira | in: Rio de Janeiro (estado) | fam: barra-mansense
Teófilo Otoni | is: cidade brasileira | in: Minas Gerais
Itajubá | is: cidade brasileira | in: Minas Gerais | fam: itajubense
Araguari | is: cidade brasileira | in: Triângulo Mineiro | fam: araguarino
Nova Lima | is: cidade brasileira | in: Minas Gerais | fam: nova-limense
Nova Petrópolis | is: cidade brasileira | in: Serra Gaúcha
Cambará do Sul | is: cidade brasileira | in: Rio Grande do Sul
Santana do Livramento | is: cidade brasileira | in: Rio Grande do Sul | fam: santanense
Gravataí | is: cidade brasileira | in: Rio Grande do Sul | fam: gravataiense
São Borja | is: cidade brasileira | in: Rio Grande do Sul | fam: são-borjense
São Francisco do Sul | is: cidade brasileira | in: Santa Catarina
Imbituba | is: cidade brasileira | in: Santa Catarina
Matinhos | is: cidade brasileira, praia | in: Paraná
Lauro de Freitas | is: cidade brasileira | in: Bahia
Ipojuca | is: cidade brasileira | in: Pernambuco | fam: ipojucano
Tamandaré | is: cidade brasileira, praia | in: Pernambuco
Aquiraz | is: cidade brasileira | in: Ceará
Guaramiranga | is: cidade brasileira | in: Ceará
Salinópolis | is: cidade brasileira, praia | in: Pará
