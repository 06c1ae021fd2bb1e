format: 1
# Brazilian actors, presenters, comedians, journalists and internet figures.

[individuo]

# Presenters
Silvio Santos, Senor Abravanel, Silvio, Homem do Baú | is: apresentador, empresário, celebridade, bilionário, animador de auditório
Xuxa, Xuxa Meneghel, Rainha dos Baixinhos, Maria da Graça Meneghel | is: apresentador, cantor, ator, celebridade, modelo
Faustão, Fausto Silva | is: apresentador, celebridade, animador de auditório
Gugu Liberato, Gugu, Augusto Liberato | is: apresentador, celebridade
Hebe Camargo, Hebe | is: apresentador, cantor, celebridade
Chacrinha, Abelardo Barbosa, Velho Guerreiro | is: apresentador, celebridade, animador de auditório, radialista
Luciano Huck, Huck | is: apresentador, celebridade, empresário
Angélica | is: apresentador, cantor, celebridade, ator
Eliana | is: apresentador, celebridade, cantor
Ana Maria Braga | is: apresentador, celebridade, culinarista
Jô Soares, Jô | is: apresentador, humorista, escritor, celebridade, ator, entrevistador
Ratinho, Carlos Massa | is: apresentador, celebridade, empresário
Raul Gil | is: apresentador, celebridade
Celso Portiolli, Portiolli | is: apresentador, celebridade
Rodrigo Faro | is: apresentador, celebridade, ator
Marcos Mion, Mion | is: apresentador, celebridade, ator
Serginho Groisman | is: apresentador, celebridade
Sabrina Sato | is: apresentador, celebridade, ex-BBB, modelo, rainha de bateria
Adriane Galisteu, Galisteu | is: apresentador, celebridade, modelo
Ana Hickmann | is: apresentador, modelo, celebridade
Luciana Gimenez | is: apresentador, celebridade, modelo
Fernanda Lima | is: apresentador, celebridade, modelo, ator
Mara Maravilha | is: apresentador, celebridade, cantor
Patrícia Abravanel | is: apresentador, celebridade
Maisa, Maisa Silva | is: apresentador, ator, celebridade
Palmirinha, Palmirinha Onofre | is: apresentador, cozinheiro, celebridade
Sérgio Mallandro | is: apresentador, humorista, celebridade
Sônia Abrão | is: apresentador, celebridade
João Kléber | is: apresentador, celebridade
Otaviano Costa | is: apresentador, celebridade
André Marques | is: apresentador, celebridade
Regina Casé | is: apresentador, ator, celebridade
Clodovil, Clodovil Hernandes | is: apresentador, estilista, celebridade, deputado
Elke Maravilha | is: ator, modelo, celebridade
William Bonner, Bonner | is: apresentador, jornalista, celebridade, âncora
Fátima Bernardes | is: apresentador, jornalista, celebridade
Glória Maria | is: apresentador, jornalista, repórter, celebridade
Pedro Bial, Bial | is: apresentador, jornalista, celebridade, repórter
Cid Moreira | is: apresentador, jornalista, locutor, celebridade, âncora
Datena, José Luiz Datena | is: apresentador, jornalista, celebridade
Tiago Leifert, Leifert | is: apresentador, jornalista, celebridade
Tadeu Schmidt | is: apresentador, jornalista, celebridade
Renata Vasconcellos | is: apresentador, jornalista, celebridade, âncora
Maju Coutinho, Maju, Maria Júlia Coutinho | is: apresentador, jornalista, celebridade, moça do tempo
Patrícia Poeta | is: apresentador, jornalista, celebridade
Sandra Annenberg | is: apresentador, jornalista, celebridade
Sérgio Chapelin | is: apresentador, jornalista, celebridade
Ricardo Boechat, Boechat | is: apresentador, jornalista, celebridade, âncora, radialista
Boris Casoy | is: apresentador, jornalista, celebridade, âncora
Marília Gabriela | is: apresentador, jornalista, celebridade, entrevistador, ator
Caco Barcellos | is: apresentador, jornalista, repórter, celebridade
Zeca Camargo | is: apresentador, jornalista, celebridade
César Tralli | is: apresentador, jornalista, celebridade
Marcelo Rezende | is: apresentador, jornalista, celebridade
Marcelo Tas | is: apresentador, jornalista, celebridade
Roberto Cabrini | is: apresentador, jornalista, celebridade
Milton Neves | is: apresentador, jornalista, celebridade
Christina Rocha | is: apresentador, celebridade
Cátia Fonseca | is: apresentador, celebridade
Edu Guedes | is: apresentador, chef, celebridade
Geraldo Luís | is: apresentador, jornalista, celebridade
Luiz Bacci | is: apresentador, jornalista, celebridade
Leo Dias | is: jornalista, colunista, celebridade
Nelson Rubens | is: apresentador, jornalista, celebridade
Amaury Jr. | is: apresentador, colunista social, celebridade
Gil Gomes | is: repórter policial, radialista, celebridade
Boninho | is: diretor, celebridade

# Comedians
Chico Anysio, Chico Anísio | is: humorista, ator, celebridade, escritor
Renato Aragão, Didi, Didi Mocó | is: humorista, ator, celebridade
Mussum, Antônio Carlos Bernardes Gomes | is: humorista, ator, sambista, celebridade
Zacarias | is: humorista, ator, celebridade
Dedé Santana, Dedé | is: humorista, ator, celebridade
Os Trapalhões, Trapalhões | is: humorista, ator, celebridade
Paulo Gustavo | is: humorista, ator, celebridade
Tatá Werneck | is: humorista, ator, apresentador, celebridade
Fábio Porchat, Porchat | is: humorista, ator, apresentador, celebridade
Marcelo Adnet, Adnet | is: humorista, ator, celebridade, imitador
Tom Cavalcante | is: humorista, ator, celebridade, imitador
Leandro Hassum, Hassum | is: humorista, ator, celebridade
Dercy Gonçalves, Dercy | is: humorista, ator, celebridade
Mazzaropi, Amácio Mazzaropi | is: humorista, ator, celebridade
Grande Otelo | is: humorista, ator, celebridade
Oscarito | is: humorista, ator, celebridade
Ronald Golias | is: humorista, ator, celebridade
Gregorio Duvivier | is: humorista, ator, celebridade, escritor
Ingrid Guimarães | is: humorista, ator, celebridade
Heloísa Périssé | is: humorista, ator, celebridade
Dani Calabresa | is: humorista, ator, celebridade
Rafael Portugal | is: humorista, ator, celebridade
Paulo Vieira | is: humorista, ator, celebridade, apresentador
Eduardo Sterblitch | is: humorista, ator, celebridade
Tiririca | is: humorista, palhaço, deputado, celebridade, cantor
Whindersson Nunes, Whindersson | is: humorista, youtuber, celebridade
Danilo Gentili, Gentili | is: humorista, apresentador, celebridade
Rafinha Bastos | is: humorista, celebridade, apresentador
Carlos Alberto de Nóbrega | is: humorista, celebridade
Bussunda | is: humorista, celebridade
Ary Toledo | is: humorista, celebridade
Tirullipa | is: humorista, celebridade
Thiago Ventura | is: humorista, celebridade
Bozo | is: palhaço, personagem de TV
Patati Patatá, Patati e Patatá | is: palhaço, dupla
Carequinha | is: palhaço, celebridade

# Actors
Fernanda Montenegro, Fernandona | is: ator, celebridade
Fernanda Torres | is: ator, escritor, celebridade
Wagner Moura | is: ator, celebridade, cineasta
Rodrigo Santoro | is: ator, celebridade
Selton Mello | is: ator, celebridade, cineasta, dublador
Lázaro Ramos | is: ator, celebridade, escritor, cineasta
Taís Araújo | is: ator, celebridade
Tony Ramos | is: ator, celebridade
Glória Pires | is: ator, celebridade
Antônio Fagundes, Fagundes | is: ator, celebridade
Lima Duarte | is: ator, celebridade
Tarcísio Meira | is: ator, celebridade
Glória Menezes | is: ator, celebridade
Regina Duarte | is: ator, celebridade
Susana Vieira | is: ator, celebridade
Adriana Esteves | is: ator, celebridade
Juliana Paes | is: ator, celebridade
Bruna Marquezine, Marquezine | is: ator, celebridade
Marina Ruy Barbosa | is: ator, celebridade
Paolla Oliveira | is: ator, celebridade
Grazi Massafera, Grazi | is: ator, celebridade, ex-BBB, modelo
Giovanna Antonelli | is: ator, celebridade
Camila Pitanga | is: ator, celebridade
Cláudia Raia | is: ator, celebridade, bailarina
Deborah Secco | is: ator, celebridade
Carolina Dieckmann | is: ator, celebridade
Mariana Ximenes | is: ator, celebridade
Isis Valverde | is: ator, celebridade
Alinne Moraes | is: ator, celebridade
Cleo Pires, Cleo | is: ator, celebridade
Letícia Sabatella | is: ator, celebridade
Letícia Spiller | is: ator, celebridade
Flávia Alessandra | is: ator, celebridade
Malu Mader | is: ator, celebridade
Cláudia Abreu | is: ator, celebridade
Patrícia Pillar | is: ator, celebridade
Lília Cabral | is: ator, celebridade
Renata Sorrah | is: ator, celebridade
Marieta Severo | is: ator, celebridade
Andréa Beltrão | is: ator, celebridade
Denise Fraga | is: ator, celebridade
Débora Falabella | is: ator, celebridade
Marília Pêra | is: ator, celebridade
Laura Cardoso | is: ator, celebridade
Eva Wilma | is: ator, celebridade
Nicette Bruno | is: ator, celebridade
Vera Fischer | is: ator, celebridade, Miss Brasil
Sônia Braga | is: ator, celebridade
Alice Braga | is: ator, celebridade
Betty Faria | is: ator, celebridade
Zezé Motta | is: ator, celebridade, cantor
Ruth de Souza | is: ator, celebridade
Dira Paes | is: ator, celebridade
Marisa Orth | is: ator, celebridade, humorista
Leila Diniz | is: ator, celebridade
Larissa Manoela | is: ator, cantor, celebridade
Marjorie Estiano | is: ator, celebridade, cantor
Sophie Charlotte | is: ator, celebridade
Camila Queiroz | is: ator, celebridade
Luana Piovani | is: ator, celebridade
Giovanna Ewbank | is: ator, celebridade
Cauã Reymond, Cauã | is: ator, celebridade
Bruno Gagliasso | is: ator, celebridade
Reynaldo Gianecchini, Gianecchini | is: ator, celebridade
Rodrigo Lombardi | is: ator, celebridade
Murilo Benício | is: ator, celebridade
Fábio Assunção | is: ator, celebridade
Alexandre Nero | is: ator, celebridade
Mateus Solano | is: ator, celebridade
Chay Suede | is: ator, celebridade
Caio Castro | is: ator, celebridade
Rodrigo Hilbert | is: ator, apresentador, celebridade
Vladimir Brichta | is: ator, celebridade
Marcos Palmeira | is: ator, celebridade
Edson Celulari | is: ator, celebridade
José Wilker | is: ator, celebridade
José Mayer | is: ator, celebridade
Francisco Cuoco | is: ator, celebridade
Raul Cortez | is: ator, celebridade
Paulo Autran | is: ator, celebridade
Ary Fontoura | is: ator, celebridade
Ney Latorraca | is: ator, celebridade
Marco Nanini | is: ator, celebridade
Matheus Nachtergaele | is: ator, celebridade
Miguel Falabella | is: ator, celebridade, apresentador, dramaturgo
Pedro Cardoso | is: ator, celebridade
Milton Gonçalves | is: ator, celebridade
Stênio Garcia | is: ator, celebridade
Thiago Lacerda | is: ator, celebridade
Alexandre Frota | is: ator, celebridade, deputado

# Directors and scriptwriters
Walter Salles | is: cineasta, celebridade
Fernando Meirelles | is: cineasta, celebridade
Glauber Rocha | is: cineasta, celebridade | fam: glauberiano
José Padilha | is: cineasta, celebridade
Kleber Mendonça Filho | is: cineasta, celebridade
Cacá Diegues | is: cineasta, celebridade
Carlos Saldanha | is: cineasta, celebridade
Zé do Caixão, José Mojica Marins | is: cineasta, ator, celebridade
Glória Perez | is: roteirista, escritor, celebridade
Manoel Carlos, Maneco | is: roteirista, escritor, celebridade
Walcyr Carrasco | is: roteirista, escritor, celebridade
Janete Clair | is: roteirista, escritor, celebridade
Aguinaldo Silva | is: roteirista, escritor, celebridade
Benedito Ruy Barbosa | is: roteirista, escritor, celebridade

# The internet
Felipe Neto | is: youtuber, celebridade, empresário
Luccas Neto | is: youtuber, celebridade
Casimiro, Cazé, Casimiro Miguel | is: youtuber, streamer, celebridade
Kéfera, Kéfera Buchmann | is: youtuber, ator, celebridade
Felca | is: youtuber, celebridade
Enaldinho | is: youtuber, celebridade
Júlio Cocielo, Cocielo | is: youtuber, celebridade
Cellbit | is: youtuber, streamer, celebridade
Iberê Thenório | is: youtuber, celebridade
Nathalia Arcuri | is: youtuber, celebridade
MrBeast | is: youtuber, celebridade
PewDiePie | is: youtuber, celebridade
Gaules | is: streamer, celebridade
Alanzoka | is: streamer, celebridade
Virginia Fonseca, Virginia | is: influenciador, celebridade, empresário, apresentador, youtuber
Carlinhos Maia | is: influenciador, celebridade
Gkay | is: influenciador, celebridade
Deolane Bezerra, Deolane | is: influenciador, celebridade, advogado
Luva de Pedreiro | is: influenciador, celebridade
Khaby Lame | is: influenciador, celebridade
Boca Rosa, Bianca Andrade | is: influenciador, ex-BBB
Jade Picon | is: influenciador, ex-BBB, ator
Viih Tube | is: influenciador, ex-BBB, youtuber
Juliette, Juliette Freire | is: influenciador, ex-BBB, cantor, advogado, maquiador
Gil do Vigor | is: influenciador, ex-BBB, economista
Kim Kardashian | is: influenciador, socialite, empresário
Kylie Jenner | is: influenciador, socialite, empresário
Paris Hilton | is: socialite
Narcisa Tamborindeguy, Narcisa | is: socialite
Kleber Bambam | is: ex-BBB

# Models
Gisele Bündchen, Gisele | is: modelo, celebridade
Adriana Lima | is: modelo, celebridade
Alessandra Ambrosio | is: modelo, celebridade
Luiza Brunet | is: modelo, celebridade
Naomi Campbell | is: modelo, celebridade
Kate Moss | is: modelo, celebridade
Cindy Crawford | is: modelo, celebridade
Kendall Jenner | is: modelo, celebridade
Martha Rocha | is: Miss Brasil, celebridade
Helô Pinheiro, Garota de Ipanema | is: modelo, celebridade
Nicole Bahls | is: modelo, celebridade
Tiazinha | is: personagem de TV

# Cooks and doctors
Erick Jacquin, Jacquin | is: chef, celebridade, apresentador
Paola Carosella | is: chef, celebridade, apresentador
Henrique Fogaça, Fogaça | is: chef, celebridade
Alex Atala | is: chef, celebridade
Claude Troisgros | is: chef, celebridade, apresentador
Rita Lobo | is: chef, apresentador, celebridade
Bela Gil | is: chef, apresentador, celebridade
Gordon Ramsay | is: chef, apresentador, celebridade
Jamie Oliver | is: chef, apresentador, celebridade
Buddy Valastro, Cake Boss | is: confeiteiro, celebridade, apresentador
Drauzio Varella, Drauzio | is: médico, escritor (de não ficção), celebridade, oncologista
