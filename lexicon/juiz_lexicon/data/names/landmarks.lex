format: 1
# Streets, roads, stadiums, neighbourhoods, buildings and regions.
[names]
# Avenues, streets and squares
Avenida Rio Branco, Avenida Niemeyer, Avenida Vieira Souto, Avenida das Américas, Avenida Nossa Senhora de Copacabana, Avenida Brigadeiro Faria Lima, Avenida Brigadeiro Luís Antônio, Avenida Nove de Julho, Avenida dos Bandeirantes, Avenida do Estado, Avenida Santo Amaro, Avenida Angélica
Avenida Tiradentes, Avenida Aricanduva, Avenida Celso Garcia, Avenida Europa, Avenida Amazonas, Avenida Cristiano Machado, Avenida Sete de Setembro, Avenida Paralela, Avenida Beira-Mar, Avenida Boa Viagem, Avenida Caxangá, Avenida Agamenon Magalhães
Avenida Conde da Boa Vista, Avenida Borges de Medeiros, Avenida Getúlio Vargas, Beira-Mar Norte, Rua da Consolação, Rua Direita, Rua José Paulino, Rua Teodoro Sampaio, Rua Frei Caneca, Rua Haddock Lobo, Rua Maria Antônia, Rua Avanhandava
Rua Javari, Rua XV de Novembro, Rua da Carioca, Rua do Lavradio, Rua Uruguaiana, Rua da Alfândega, Rua Barata Ribeiro, Rua da Bahia, Rua Chile, Rua dos Andradas, Rua das Pedras, Largo do Arouche
Largo do Machado, Largo da Carioca, Largo do Boticário, Largo do Paissandu, Largo Treze, Praça XV, Praça Tiradentes, Praça Onze, Praça Saens Peña, Praça da Apoteose, Praça da Bandeira, Praça Benedito Calixto
Praça Charles Miller, Praça da Estação, Campo de Santana, Baixa dos Sapateiros, Ladeira Porto Geral, Beco das Garrafas, Baixo Gávea, Baixo Augusta, Circuito Barra-Ondina, Eixão, Avenida Corrientes, Avenida da Liberdade
Via Veneto, Via Dolorosa, Carnaby Street, Savile Row, Portobello Road, Penny Lane, Park Avenue, Madison Avenue, Hollywood Boulevard, Ocean Drive, Lombard Street, Place Vendôme
Praça Tahrir, Avenida Pacaembu, Avenida Sumaré, Avenida Ibirapuera, Avenida Indianópolis, Avenida Jabaquara, Avenida Interlagos, Avenida Sapopemba, Avenida Salim Farah Maluf, Avenida Cruzeiro do Sul, Avenida Juscelino Kubitschek, Avenida das Nações Unidas
Avenida Roberto Marinho, Avenida Água Espraiada, Avenida Doutor Arnaldo, Avenida Francisco Morato, Avenida Jacu-Pêssego, Avenida Delfim Moreira, Avenida Lúcio Costa, Avenida Sernambetiba, Avenida Ayrton Senna, Avenida Princesa Isabel, Avenida Epitácio Pessoa, Avenida Ataulfo de Paiva
Avenida Suburbana, Avenida Mem de Sá, Avenida Central, Avenida Antônio Carlos, Avenida Raja Gabaglia, Avenida Oceânica, Avenida Tancredo Neves, Avenida Farrapos, Avenida Assis Brasil, Avenida Protásio Alves, Avenida Goiás, Avenida Anhanguera
Avenida Almirante Barroso, Avenida Djalma Batista, Avenida Litorânea, Intendente Magalhães, Boulevard 28 de Setembro, Alameda Santos, Alameda Lorena, Rua Pamplona, Rua Bela Cintra, Rua Vergueiro, Rua Galvão Bueno, Rua São Bento
Rua São Caetano, Rua Oriente, Rua Líbero Badaró, Rua Barão de Itapetininga, Rua Voluntários da Pátria, Rua Visconde de Pirajá, Rua Dias Ferreira, Rua Nascimento Silva, Rua Conde de Bonfim, Rua Primeiro de Março, Rua Padre Chagas, Rua Gonçalo de Carvalho
Rua Portugal, Largo do Pelourinho, Largo do Café, Largo da Concórdia, Praça Ramos de Azevedo, Praça do Patriarca, Praça João Mendes, Praça Princesa Isabel, Praça Pôr do Sol, Praça General Osório, Praça São Salvador, Praça Paris
Praça da Alfândega, Praça Raul Soares, Praça dos Cristais, Praça do Relógio, Praça Batista Campos, Praça Venceslau, Avenida de Mayo, Paseo de la Reforma, Passeig de Gràcia, Unter den Linden, Potsdamer Platz, Regent Street
Fleet Street, Leicester Square, Union Square, Lincoln Road, International Drive, Rue de Rivoli, Via del Corso, Via Condotti
# Roads, railways and airports
Rodovia dos Bandeirantes, Rodovia Castelo Branco, Rodovia Raposo Tavares, Rodovia Régis Bittencourt, Régis Bittencourt, Rodovia Ayrton Senna, Rodovia dos Tamoios, Rodovia Washington Luís, Rodovia Dom Pedro I, Via Anchieta, Rio-Santos, Rio-Bahia
Belém-Brasília, Mogi-Bertioga, Estrada da Graciosa, Estrada do Coco, Linha Verde, Rota do Sol, Rota Romântica, Rota das Emoções, Caminho da Fé, Caminho do Peabiru, Rodovia Pan-Americana, BR-040
BR-163, BR-230, BR-319, BR-364, BR-381, Transcarioca, Transoeste, Transnordestina, Ferrovia Norte-Sul, Ferrogrão, Estrada de Ferro Carajás, Estrada de Ferro Vitória a Minas
Trem do Corcovado, Estação Júlio Prestes, Estação da Sé, Rodoviária Novo Rio, Ponte do Guaíba, Viaduto Santa Ifigênia, Aeroporto de Viracopos, Aeroporto da Pampulha, Aeroporto de Brasília, Aeroporto Afonso Pena, Aeroporto Pinto Martins, Aeroporto Hercílio Luz
Aeroporto Eduardo Gomes, Campo de Marte, Campo dos Afonsos, Base de Alcântara, Barreira do Inferno, Gatwick, Malpensa, Aeroparque, LaGuardia, Haneda, Changi, Gare du Nord
Porto do Pecém, Porto de Itaqui, Porto de Tubarão, Porto do Açu, Porto de Roterdã
# Stadiums, circuits and halls
Arena Condá, Arena Barueri, Arena Joinville, Ligga Arena, Parque São Jorge, Estádio das Laranjeiras, Estádio dos Aflitos, Estádio do Café, Alfredo Jaconi, Heriberto Hülse, Orlando Scarpelli, Vila Capanema
Caio Martins, Raulino de Oliveira, Ítalo del Cima, Almeidão, Frasqueirão, Vivaldão, Baenão, Parque do Sabiá, Arena do Jacaré, Kleber Andrade, Ninho do Urubu, Toca da Raposa
Cidade do Galo, Ginásio do Ibirapuera, Ginásio Nilson Nelson, Gigantinho, Parque Olímpico, Hipódromo da Gávea, Autódromo de Jacarepaguá, S do Senna, Emirates Stadium, Etihad Stadium, Mestalla
San Mamés, Estádio José Alvalade, Defensores del Chaco, Rose Bowl, La Masia, Hockenheim, Hungaroring, Zandvoort, Tamburello, Eau Rouge, Vivo Rio, Fundição Progresso
Cidade das Artes, Cidade do Samba, Riocentro, Credicard Hall, Espaço das Américas, Via Funchal, Teatro Castro Alves, Teatro Santa Isabel, Teatro João Caetano, Teatro Carlos Gomes, Teatro Nacional, Teatro Cultura Artística
Cine Odeon, Cine Belas Artes, Auditório Ibirapuera, Auditório Araújo Vianna, Cassino da Urca, Expo Center Norte, São Paulo Expo, Radio City Music Hall, Lincoln Center, Hollywood Bowl, Studio 54, Teatro Apollo
Folies Bergère, Estádio Urbano Caldeira, Estádio Governador Magalhães Pinto, Estádio Cícero Pompeu de Toledo, Estádio Paulo Machado de Carvalho, Estádio Presidente Vargas, Estádio Luso-Brasileiro, Nabi Abi Chedid, Anacleto Campanella, Bruno José Daniel, Barão de Serra Negra, Novelli Júnior
Fonte Luminosa, Teixeirão, Prudentão, Ipatingão, Serejão, Antônio Accioly, Germano Krüger, Bento Freitas, Colosso da Lagoa, Passo d'Areia, Romeirão, Lacerdão
Trapichão, Joia da Princesa, Arena da Floresta, General Severiano, Conselheiro Galvão, Rua Bariri, CT Rei Pelé, CT Joaquim Grava, Jeunesse Arena, Parque Aquático Maria Lenk, Autódromo José Carlos Pace, Autódromo de Tarumã
Velopark, Velocitta, White Hart Lane, Goodison Park, St James' Park, Villa Park, Highbury, Celtic Park, Vicente Calderón, Wanda Metropolitano, Signal Iduna Park, Johan Cruyff Arena
Luzhniki, Soccer City, El Campín, Hernando Siles, MetLife Stadium, Hard Rock Stadium, Fenway Park, Wrigley Field, Staples Center, O2 Arena, Twickenham, Flushing Meadows
Mugello, Paul Ricard, Magny-Cours, Brands Hatch, Donington Park, Laguna Seca, Yas Marina, Sepang, Budokan, Tokyo Dome, Teatro Rival, Teatro Ipanema
Teatro Casa Grande, Teatro Bradesco, Teatro Renault, Teatro Ruth Escobar, Teatro Sérgio Cardoso, Teatro Vila Velha, Teatro Paiol, Cine Theatro Central, Sala Cecília Meireles, Qualistage, Espaço Unimed, Villa Country
Hangar 110, Zicartola, Bar Luiz, Bar Lagoa, Café Tortoni, Café de Flore, Café Majestic, Pastéis de Belém, Berghain, Café del Mar, Dolby Theatre
Teatro Chinês, Globe Theatre, Metropolitan Opera, Teatro Mariinsky, La Fenice
# Neighbourhoods
Engenho Novo, Todos os Santos, Del Castilho, Maria da Graça, Cachambi, Quintino, Bento Ribeiro, Rocha Miranda, Honório Gurgel, Coelho Neto, Costa Barros, Ricardo de Albuquerque
Vila Valqueire, Praça Seca, Curicica, Vargem Grande, Vargem Pequena, Itanhangá, Joá, Alto da Boa Vista, Catumbi, Santo Cristo, Manguinhos, Vigário Geral
Parada de Lucas, Brás de Pina, Vila da Penha, Vicente de Carvalho, Vaz Lobo, Senador Camará, Inhoaíba, Sepetiba, Pedra de Guaratiba, Barra de Guaratiba, Vila Kennedy, Vila Cruzeiro
Vila Vintém, Vila Mimosa, Complexo da Penha, Pavão-Pavãozinho, Chapéu Mangueira, Morro dos Macacos, Morro da Babilônia, Morro do Dendê, Ilha do Fundão, Pequena África, Porto Maravilha, Charitas
Itaipuaçu, Belenzinho, Água Rasa, Vila Formosa, Vila Carrão, Vila Matilde, Vila Guilherme, Vila Medeiros, Vila Sônia, Vila Andrade, Vila Clementino, Vila Buarque
Vila Romana, Vila Nova Conceição, Vila Nova Cachoeirinha, Vila Zelina, Vila Alpina, Alto de Pinheiros, Alto da Lapa, Cerqueira César, Jardim Paulista, Jardim Europa, Jardim América, Jardim Ângela
Jardim Miriam, Jardim São Luís, Cidade Jardim, Cidade Ademar, Cidade Dutra, Campos Elíseos, Chácara Klabin, Chácara Santo Antônio, Granja Viana, Granja Julieta, Planalto Paulista, Sacomã
Mandaqui, Imirim, M'Boi Mirim, Ermelino Matarazzo, Itaim Paulista, Artur Alvim, Aricanduva, Cangaíba, Panamby, Tamboré, Rudge Ramos, Santa Efigênia
Padre Eustáquio, Carlos Prates, Cidade Nova, Vila da Serra, Aglomerado da Serra, Periperi, Paripe, Imbuí, Piatã, Boca do Rio, Caminho das Árvores, Corredor da Vitória
Santo Antônio Além do Carmo, Candeal, Apipucos, Imbiribeira, Ibura, Praia de Piedade, Barra do Ceará, Conjunto Ceará, Papicu, Cidade Industrial de Curitiba, Sítio Cercado, Ahú
Lomba do Pinheiro, Praia de Belas, Cidade Velha, Guamá, Jurunas, Recanto das Emas, Riacho Fundo, Vicente Pires, Park Way, Candangolândia, Brazlândia, Greenwich Village
Upper East Side, Little Italy, Little Havana, Compton, Mayfair, Kensington, Whitechapel, West End, Canary Wharf, Saint-Germain-des-Prés, Pigalle, La Défense
Kreuzberg, Pocitos, Ginza, Vila Aliança, Vila Autódromo, Vila Kosmos, Jardim Oceânico, Jardim Guanabara, Jardim Catarina, Jardim Gramacho, Jardim Sulacap, Bairro Peixoto
Lins de Vasconcelos, Tomás Coelho, Magalhães Bastos, Engenho da Rainha, Morro do Salgueiro, Morro de São Carlos, Morro do Juramento, Morro dos Prazeres, Morro do Turano, Complexo do Lins, Complexo do Chapadão, Nova Holanda
Tavares Bastos, Vila Ema, Vila Gustavo, Vila Mascote, Vila Jaguara, Vila Curuçá, Vila Jacuí, Vila Anastácio, Vila Beatriz, Vila Gomes Cardim, Jardim Helena, Jardim Pantanal
Jardim Peri, Jardim Anália Franco, Parque Bristol, Parque Novo Mundo, Parque São Lucas, Parque Edu Chaves, Cidade Líder, Cidade Patriarca, Parada Inglesa, Ponte Rasa, Real Parque, Baixada do Glicério
Mirandópolis, Vila Planalto, Vila Telebrasília, Setor Comercial Sul, Jardim Camburi, Enseada do Suá, Alto da Glória, Alto da XV, Capão Raso, Juvevê, Mossunguê, Ecoville
Mont'Serrat, Vila Assunção, Belém Novo, Itacorubi, Cacupé, Sambaqui, Pântano do Sul, Ingleses do Rio Vermelho, Nordeste de Amaralina, Pau da Lima, Engenho Velho de Brotas, Alto José do Pinho
Morro da Conceição, Poço da Panela, Bomba do Hemetério, Praia do Pina, Capim Macio, Mãe Luiza, Benedito Bentes, Pontal da Barra, Madre Deus
# Buildings and parks
Palácio Tiradentes, Palácio Monroe, Palácio Capanema, Palácio Laranjeiras, Palácio Piratini, Palácio Iguaçu, Palácio da Liberdade, Palácio do Buriti, Palácio do Campo das Princesas, Palácio de Cristal, Paço Imperial, Cidade Administrativa
Edifício Joelma, Edifício Andraus, Edifício Altino Arantes, Edifício A Noite, Edifício Maletta, Conjunto Nacional, Mirante do Vale, Palace II, Hotel Glória, Hotel Nacional, Hotel Unique, Maksoud Plaza
Cais do Valongo, Forte Orange, Forte São Marcelo, Forte das Cinco Pontas, Fortaleza de Santa Cruz, Outeiro da Glória, Mosteiro da Luz, Santuário do Caraça, Catedral de Maringá, Catedral de Petrópolis, Catedral de Pedra, Cristo Protetor
Monumento aos Pracinhas, Monumento do Ipiranga, Catetinho, Cemitério do Araçá, Cemitério do Caju, Cemitério da Vila Formosa, Mercadão de Madureira, Feirinha da Madrugada, Shopping Eldorado, Shopping Ibirapuera, Shopping Morumbi, Shopping Aricanduva
Shopping Cidade Jardim, Shopping Leblon, Shopping Recife, JK Iguatemi, Center Norte, NorteShopping, RioSul, RioMar, Galeria Pagé, Parque Trianon, Parque da Independência, Parque da Juventude
Parque Ecológico do Tietê, Parque Burle Marx, Parque Madureira, Parque das Mangabeiras, Parque da Jaqueira, Parque Unipraias, Parque de Vila Velha, Passeio Público, Sítio Burle Marx, Simba Safari, Cidade da Criança, Terra Encantada
Tivoli Park, Mirabilandia, Islands of Adventure, Mar-a-Lago, Camp David, Trump Tower, Flatiron, The Shard, La Pedrera, Checkpoint Charlie, Bangu 1, Parque Nacional da Tijuca
Parque Nacional de Itatiaia, Parque Nacional das Emas, Parque Nacional do Jaú, Parque Nacional do Caparaó, Parque Nacional de Sete Cidades, Parque Nacional de Ubajara, Parque Nacional de Brasília, Parque Nacional do Superagui, Parque Estadual do Rio Doce, Parque Estadual da Pedra Branca, Parque Indígena do Xingu, Parque do Flamengo
Parque Guinle, Parque das Ruínas, Parque da Aclimação, Parque da Luz, Parque Augusta, Parque Buenos Aires, Parque Dom Pedro II, Parque Tingui, Parque Marinha do Brasil, Parque Moinhos de Vento, Parque do Caracol, Parque de Pituaçu
Parque Olhos d'Água, Parque do Utinga, Parque do Ingá, Bosque do Papa, Bosque Alemão, Bosque Rodrigues Alves, Reserva Mamirauá, Estação Ecológica do Taim, Floresta Nacional do Tapajós, Igreja do Carmo, Igreja de Nossa Senhora do Rosário, Santuário do Bom Jesus de Matosinhos
Santuário de Santa Paulina, Santuário do Divino Pai Eterno, Basílica do Bonfim, Convento de Santo Antônio, Capela Dourada, Casa dos Contos, Casa da Torre, Casa do Baile, Casa das Onze Janelas, Casa do Rio Vermelho, Solar da Marquesa de Santos, Palacete das Artes
Palácio Anchieta, Palácio das Esmeraldas, Palácio Rio Negro, Palácio Cruz e Sousa, Palácio das Indústrias, Palácio Pedro Ernesto, Palácio Duque de Caxias, Palácio Avenida, Edifício Matarazzo, Edifício Niemeyer, Edifício Acaiaca, Edifício Holiday
Edifício Wilton Paes de Almeida, Torre Malakoff, Torre de TV Digital, Forte Príncipe da Beira, Forte de São João, Forte de Monte Serrat, Forte de Santa Catarina, Farol de Santa Marta, Farol do Mucuripe, Ponte Octavio Frias de Oliveira, Ponte Costa e Silva, Ponte Maurício de Nassau
Ponte da Integração, Viaduto Santa Tereza, Elevado do Joá, Elevado Paulo de Frontin, Túnel Santa Bárbara, Túnel Zuzu Angel, Mercado Público de Porto Alegre, Mercado de São José, Mercado São Brás, Feira de São Joaquim, Feira dos Importados, Feira da Glória
Cadeg, Complexo de Gericinó, Complexo de Pedrinhas, Presídio Central, Instituto Penal Cândido Mendes
# Regions
Baixada Cuiabana, Baixada Maranhense, Vale do Aço, Vale dos Sinos, Vale do Taquari, Vale do Mucuri, Vale do Javari, Vale do Café, Vale do Capão, Vale do Pati, Vale do Catimbau, Alto Tietê
Alto Paranaíba, Alto Xingu, Oeste Paulista, Pontal do Paranapanema, Litoral Norte, Litoral Sul, Sul de Minas, Norte de Minas, Quadrilátero Ferrífero, Campo das Vertentes, Circuito das Águas, Região Serrana
Norte Fluminense, Costa do Sol, Costa do Dendê, Costa do Cacau, Costa dos Corais, Costa dos Coqueiros, Raso da Catarina, Matopiba, Bico do Papagaio, Amazônia Legal, Amazônia Azul, Cabeça do Cachorro
Calha Norte, Campos de Cima da Serra, Campanha Gaúcha, Serra da Bocaina, Serra da Ibiapaba, Serra da Bodoquena, Serra do Roncador, Serra da Barriga, Serra do Japi, Serra das Araras, Planalto da Borborema, Nhecolândia
Bacia de Campos, Bacia de Santos, Margem Equatorial, Cone Sul, Crescente Fértil, Chifre da África, Cinturão da Ferrugem, Costa Leste, Costa Oeste, Meio-Oeste, Nova Inglaterra, Sul Global
Donbass, Colinas de Golã
# Beaches, hills and waters
Praia de Botafogo, Praia do Pepê, Praia da Reserva, Praia do Diabo, Praia da Ferradura, Praia de João Fernandes, Praia do Forno, Praia do Sono, Praia de Itaúna, Praia de Pitangueiras, Praia do Tombo, Praia de Itamambuca
Praia do Félix, Praia de Castelhanos, Praia do Bonete, Praia da Baleia, Praia de Camboriú, Praia Brava, Praia da Ferrugem, Praia da Guarita, Praia de Calhetas, Praia de Muro Alto, Praia do Patacho, Praia do Amor
Praia do Madeiro, Praia do Jacaré, Praia de Coqueirinho, Lagoinha do Leste, Pontal do Atalaia, Saco do Mamanguá, Ilha de Cabo Frio, Ilha do Cardoso, Ilha Anchieta, Ilha de Santa Catarina, Ilha da Trindade, Ilha de Algodoal
Ilha dos Marinheiros, Ilha Porchat, Ilhas Cagarras, Alcatrazes, Morro da Igreja, Morro do Moreno, Morro da Cruz, Morro do Castelo, Pico Paraná, Pico do Itacolomi, Pico dos Marins, Pico do Marumbi
Pedra da Mina, Pedra do Sino, Pedra do Ingá, Pedra da Galinha Choca, Lajedo de Pai Mateus, Cânion Fortaleza, Cânion Guartelá, Salto do Yucumã, Sete Quedas, Gruta da Lapinha, Gruta Rei do Mato, Buraco das Araras
Lagoa de Araruama, Lagoa de Marapendi, Lagoa do Paraíso, Lagoa do Peixe, Rio Tamanduateí, Rio Piracicaba, Rio Paranapanema, Rio Paranaíba, Rio Paraopeba, Rio Guandu, Rio Itajaí-Açu, Rio Jacuí
Rio dos Sinos, Rio Taquari, Rio Paraguaçu, Rio Jaguaribe, Rio Potengi, Rio Beberibe, Rio Guamá, Rio Trombetas, Rio Guaporé, Rio Mamoré, Rio Cuiabá, Baía de Sepetiba
Baía da Babitonga, Baía de Paranaguá, Açude Castanhão, Açude de Orós, Usina de Jirau, Usina de Santo Antônio, Usina de Balbina, Usina de Paulo Afonso, Angra 1, Angra 2, Angra 3, Refinaria Abreu e Lima
Polo de Camaçari, Porto Digital, Estação Comandante Ferraz
