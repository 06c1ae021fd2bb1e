format: 1
# Best-known neighbourhoods and sights of Brazil's capitals and large cities.
[lugar]
# Rio de Janeiro and Niterói
São Cristóvão | is: bairro | in: Rio de Janeiro
Humaitá | is: bairro | in: Rio de Janeiro
Andaraí | is: bairro | in: Rio de Janeiro
Engenho de Dentro | is: bairro | in: Rio de Janeiro
Marechal Hermes | is: bairro | in: Rio de Janeiro
Pavuna | is: bairro | in: Rio de Janeiro
Cascadura | is: bairro | in: Rio de Janeiro
Guaratiba | is: bairro | in: Rio de Janeiro
Penha | is: bairro | in: Rio de Janeiro, São Paulo
Morro do Borel | is: morro (com favela) | in: Tijuca
Pedra do Telégrafo | is: mirante | in: Guaratiba
Praia da Macumba | is: praia | in: Rio de Janeiro
Museu de Arte do Rio | is: museu de arte | in: Rio de Janeiro
Boulevard Olímpico | is: calçadão | in: Rio de Janeiro
Calçadão de Copacabana | is: calçadão, ponto turístico | in: Copacabana
Avenida Presidente Vargas | is: avenida | in: Rio de Janeiro
Rua do Ouvidor | is: rua | in: Rio de Janeiro
Palácio Guanabara | is: palácio | in: Laranjeiras
Catedral Metropolitana do Rio de Janeiro | is: catedral | in: Rio de Janeiro
Cemitério São João Batista | is: cemitério | in: Botafogo
Mocidade Independente, Mocidade | is: escola de samba | in: Padre Miguel
Imperatriz Leopoldinense | is: escola de samba | in: Rio de Janeiro
Unidos da Tijuca | is: escola de samba | in: Rio de Janeiro
Império Serrano | is: escola de samba | in: Madureira
Viradouro | is: escola de samba | in: Niterói
Camboinhas | is: praia, bairro | in: Niterói
Piratininga | is: praia, bairro | in: Niterói
# São Paulo and Campinas
Bela Vista | is: bairro | in: São Paulo
Brooklin | is: bairro | in: São Paulo
Lapa (de São Paulo) | is: bairro | in: São Paulo
Vila Prudente | is: bairro | in: São Paulo
Vila Maria | is: bairro | in: São Paulo
Vila Leopoldina | is: bairro | in: São Paulo
Campo Limpo | is: bairro | in: São Paulo
Cidade Tiradentes | is: bairro | in: São Paulo
São Miguel Paulista | is: bairro | in: São Paulo
Sapopemba | is: bairro | in: São Paulo
Parelheiros | is: bairro | in: São Paulo
Santa Cecília | is: bairro | in: São Paulo
Anália Franco | is: bairro | in: São Paulo
Berrini, Avenida Berrini | is: avenida | in: São Paulo
Avenida Rebouças | is: avenida | in: São Paulo
Avenida 23 de Maio | is: avenida | in: São Paulo
Largo da Batata | is: praça | in: Pinheiros
Praça Roosevelt | is: praça | in: São Paulo
Edifício Martinelli | is: arranha-céu | in: São Paulo
Obelisco do Ibirapuera | is: obelisco | in: Ibirapuera
Parque do Carmo | is: parque | in: Itaquera
Parque da Água Branca | is: parque | in: São Paulo
Aquário de São Paulo | is: aquário | in: São Paulo
Rosas de Ouro | is: escola de samba | in: São Paulo
Mancha Verde | is: escola de samba | in: São Paulo
Barão Geraldo | is: bairro | in: Campinas
Lagoa do Taquaral, Taquaral | is: parque, lago | in: Campinas
Brinco de Ouro | is: estádio de futebol | in: Campinas
Moisés Lucarelli | is: estádio de futebol | in: Campinas
Museu Pelé | is: museu | in: Santos
Praia do Gonzaga | is: praia | in: Santos
# Belo Horizonte and Vitória
Mangabeiras | is: bairro, parque | in: Belo Horizonte
Santa Tereza (de Belo Horizonte) | is: bairro | in: Belo Horizonte
Venda Nova | is: bairro | in: Belo Horizonte
Barreiro | is: bairro | in: Belo Horizonte
Buritis | is: bairro | in: Belo Horizonte
Praça Sete | is: praça | in: Belo Horizonte
Praça do Papa | is: praça | in: Belo Horizonte
Avenida Afonso Pena | is: avenida | in: Belo Horizonte
Avenida do Contorno | is: avenida | in: Belo Horizonte
Palácio das Artes | is: centro cultural | in: Belo Horizonte
Arena Independência | is: estádio de futebol | in: Belo Horizonte
Praia do Canto | is: bairro, praia | in: Vitória
Jardim da Penha | is: bairro | in: Vitória
Ilha do Boi | is: ilha, bairro | in: Vitória
Praia da Costa | is: praia, bairro | in: Vila Velha
# The Centre-West
Lago Sul | is: bairro | in: Brasília
Lago Norte | is: bairro | in: Brasília
Águas Claras | is: bairro | in: Brasília
Núcleo Bandeirante | is: bairro | in: Brasília
Parque da Cidade | is: parque | in: Brasília
Santuário Dom Bosco | is: igreja | in: Brasília
Palácio do Jaburu | is: palácio | in: Brasília
Setor Bueno | is: bairro | in: Goiânia
Setor Marista | is: bairro | in: Goiânia
Parque Flamboyant | is: parque | in: Goiânia
Parque Vaca Brava | is: parque | in: Goiânia
Praça Cívica | is: praça | in: Goiânia
Parque Mãe Bonifácia | is: parque | in: Cuiabá
Coxipó | is: bairro | in: Cuiabá
Bioparque Pantanal | is: aquário | in: Campo Grande
Parque das Nações Indígenas | is: parque | in: Campo Grande
Morenão | is: estádio de futebol | in: Campo Grande
# The South
Água Verde | is: bairro | in: Curitiba
Centro Cívico | is: bairro | in: Curitiba
Bigorrilho | is: bairro | in: Curitiba
Largo da Ordem | is: praça, centro histórico | in: Curitiba
Boca Maldita | is: calçadão | in: Curitiba
Rua 24 Horas | is: rua | in: Curitiba
Teatro Guaíra | is: teatro | in: Curitiba
Pedreira Paulo Leminski | is: casa de shows | in: Curitiba
Barra da Lagoa | is: praia, bairro | in: Florianópolis
Santo Antônio de Lisboa | is: bairro | in: Florianópolis
Ribeirão da Ilha | is: bairro | in: Florianópolis
Praia do Santinho | is: praia | in: Florianópolis
Ressacada | is: estádio de futebol | in: Florianópolis
Cidade Baixa | is: bairro | in: Porto Alegre, Salvador
Bom Fim | is: bairro | in: Porto Alegre
Menino Deus | is: bairro | in: Porto Alegre
Rua da Praia | is: rua | in: Porto Alegre
Casa de Cultura Mario Quintana | is: centro cultural | in: Porto Alegre
Parcão | is: parque | in: Moinhos de Vento
Estátua do Laçador | is: estátua | in: Porto Alegre | not: construção
Theatro São Pedro | is: teatro | in: Porto Alegre
# The Northeast
Barra (de Salvador) | is: bairro, praia | in: Salvador
Pituba | is: bairro | in: Salvador
Amaralina | is: bairro, praia | in: Salvador
Cajazeiras (bairro) | is: bairro | in: Salvador
Cajazeiras (da Paraíba) | is: cidade brasileira | in: Paraíba, Sertão
Curuzu | is: bairro | in: Salvador
Cidade Alta | is: bairro | in: Salvador
Farol de Itapuã | is: farol | in: Itapuã
Igreja de São Francisco | is: igreja | in: Pelourinho
Terreiro de Jesus | is: praça | in: Pelourinho
Solar do Unhão | is: museu | in: Salvador
Ilha dos Frades | is: ilha | in: Salvador
Casa Forte (bairro) | is: bairro | in: Recife
Casa Amarela | is: bairro | in: Recife
Espinheiro | is: bairro | in: Recife
Brasília Teimosa | is: bairro | in: Recife
Rua do Bom Jesus | is: rua | in: Recife Antigo
Rua da Aurora | is: rua | in: Recife
Paço do Frevo | is: museu | in: Recife Antigo
Cais do Sertão | is: museu | in: Recife Antigo
Aeroporto dos Guararapes | is: aeroporto internacional | in: Recife
UFPE | is: universidade federal | in: Recife
Arena Pernambuco | is: estádio de futebol | in: Pernambuco
Aldeota | is: bairro | in: Fortaleza
Meireles | is: bairro, praia | in: Fortaleza
Mucuripe | is: bairro, praia | in: Fortaleza
Messejana | is: bairro | in: Fortaleza
Parangaba | is: bairro | in: Fortaleza
Parque do Cocó | is: parque | in: Fortaleza
Theatro José de Alencar | is: teatro | in: Fortaleza
Ponte dos Ingleses | is: ponte | in: Praia de Iracema
Praça do Ferreira | is: praça | in: Fortaleza
Redinha | is: praia, bairro | in: Natal
Via Costeira | is: avenida | in: Natal
Parque das Dunas | is: parque estadual | in: Natal
Ponte Newton Navarro | is: ponte | in: Natal
Praia dos Artistas | is: praia | in: Natal
Manaíra | is: praia, bairro | in: João Pessoa
Bessa | is: praia, bairro | in: João Pessoa
Farol do Cabo Branco | is: farol | in: João Pessoa
Parque do Povo | is: parque | in: Campina Grande
Jatiúca | is: praia, bairro | in: Maceió
Ipioca | is: praia | in: Maceió
Lagoa Mundaú | is: laguna | in: Maceió
Estádio Rei Pelé | is: estádio de futebol | in: Maceió
Passarela do Caranguejo | is: calçadão | in: Aracaju
Croa do Goré | is: ilha | in: Aracaju
Praia do Calhau | is: praia | in: São Luís
Ponta d'Areia | is: praia, bairro | in: São Luís
Lagoa da Jansen | is: lago | in: São Luís
Poti Velho | is: bairro | in: Teresina
Rio Poti | is: rio | in: Teresina
Albertão | is: estádio de futebol | in: Teresina
# The North
Ponta Negra (de Manaus) | is: praia, bairro | in: Manaus | not: litoral
Adrianópolis | is: bairro | in: Manaus
Mercado Adolpho Lisboa | is: mercado municipal | in: Manaus
Ponte Rio Negro | is: ponte | in: Manaus
Museu da Amazônia | is: museu | in: Manaus
Mangal das Garças | is: parque | in: Belém
Forte do Presépio | is: forte | in: Belém
Museu Emílio Goeldi | is: museu | in: Belém
Ilha do Combu | is: ilha | in: Belém
Icoaraci | is: bairro | in: Belém
Umarizal | is: bairro | in: Belém
Marco Zero do Equador | is: monumento | in: Macapá
Zerão | is: estádio de futebol | in: Macapá
Praça dos Girassóis | is: praça | in: Palmas
Taquaruçu | is: vila | in: Palmas
Três Caixas d'Água | is: monumento | in: Porto Velho
Palácio Rio Branco | is: palácio | in: Rio Branco
Orla Taumanan | is: ponto turístico | in: Boa Vista
