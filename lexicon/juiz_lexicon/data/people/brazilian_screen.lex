format: 1
# Brazilian actors, presenters, comedians, journalists and internet figures.

[individuo]

# Presenters
Silvio Santos, Senor Abravanel, Silvio, Homem do Baú | is: apresentador, empresário
Xuxa, Xuxa Meneghel, Rainha dos Baixinhos, Maria da Graça Meneghel | is: apresentador, cantor, ator
Faustão, Fausto Silva | is: apresentador
Gugu Liberato, Gugu, Augusto Liberato | is: apresentador
Hebe Camargo, Hebe | is: apresentador, cantor
Chacrinha, Abelardo Barbosa, Velho Guerreiro | is: apresentador
Luciano Huck, Huck | is: apresentador
Angélica | is: apresentador, cantor
Eliana | is: apresentador
Ana Maria Braga, Ana Maria | is: apresentador
Jô Soares, Jô | is: apresentador, humorista, escritor
Ratinho, Carlos Massa | is: apresentador
Raul Gil | is: apresentador
Celso Portiolli, Portiolli | is: apresentador
Rodrigo Faro | is: apresentador
Marcos Mion, Mion | is: apresentador
Serginho Groisman | is: apresentador
Sabrina Sato | is: apresentador
Adriane Galisteu, Galisteu | is: apresentador
Ana Hickmann | is: apresentador, modelo
Luciana Gimenez | is: apresentador
Fernanda Lima | is: apresentador
Mara Maravilha | is: apresentador
Patrícia Abravanel | is: apresentador
Maisa, Maisa Silva | is: apresentador, ator
Palmirinha, Palmirinha Onofre | is: apresentador, cozinheiro
Sérgio Mallandro | is: apresentador, humorista
Sônia Abrão | is: apresentador
João Kléber | is: apresentador
Otaviano Costa | is: apresentador
André Marques | is: apresentador
Regina Casé | is: apresentador, ator
Clodovil, Clodovil Hernandes | is: apresentador, estilista
Elke Maravilha | is: ator, modelo
William Bonner, Bonner | is: apresentador, jornalista
Fátima Bernardes | is: apresentador, jornalista
Glória Maria | is: apresentador, jornalista, repórter
Pedro Bial, Bial | is: apresentador, jornalista
Cid Moreira | is: apresentador, jornalista, locutor
Datena, José Luiz Datena | is: apresentador, jornalista
Tiago Leifert, Leifert | is: apresentador, jornalista
Tadeu Schmidt | is: apresentador, jornalista
Renata Vasconcellos | is: apresentador, jornalista
Maju Coutinho, Maju, Maria Júlia Coutinho | is: apresentador, jornalista
Patrícia Poeta | is: apresentador, jornalista
Sandra Annenberg | is: apresentador, jornalista
Sérgio Chapelin | is: apresentador, jornalista
Ricardo Boechat, Boechat | is: apresentador, jornalista
Boris Casoy | is: apresentador, jornalista
Marília Gabriela | is: apresentador, jornalista
Caco Barcellos | is: apresentador, jornalista, repórter
Zeca Camargo | is: apresentador, jornalista
César Tralli | is: apresentador, jornalista
Marcelo Rezende | is: apresentador, jornalista
Marcelo Tas | is: apresentador, jornalista
Roberto Cabrini | is: apresentador, jornalista
Milton Neves | is: apresentador, jornalista

# Comedians
Chico Anysio, Chico Anísio | is: humorista, ator
Renato Aragão, Didi, Didi Mocó | is: humorista, ator
Mussum, Antônio Carlos Bernardes Gomes | is: humorista, ator, sambista
Zacarias | is: humorista, ator
Dedé Santana, Dedé | is: humorista, ator
Os Trapalhões, Trapalhões | is: humorista, ator
Paulo Gustavo | is: humorista, ator
Tatá Werneck | is: humorista, ator, apresentador
Fábio Porchat, Porchat | is: humorista, ator, apresentador
Marcelo Adnet, Adnet | is: humorista, ator
Tom Cavalcante | is: humorista, ator
Leandro Hassum, Hassum | is: humorista, ator
Dercy Gonçalves, Dercy | is: humorista, ator
Mazzaropi, Amácio Mazzaropi | is: humorista, ator
Grande Otelo | is: humorista, ator
Oscarito | is: humorista, ator
Ronald Golias | is: humorista, ator
Gregorio Duvivier | is: humorista, ator
Ingrid Guimarães | is: humorista, ator
Heloísa Périssé | is: humorista, ator
Dani Calabresa | is: humorista, ator
Rafael Portugal | is: humorista, ator
Paulo Vieira | is: humorista, ator
Eduardo Sterblitch | is: humorista, ator
Tiririca | is: humorista, palhaço, deputado
Whindersson Nunes, Whindersson | is: humorista, youtuber
Danilo Gentili, Gentili | is: humorista, apresentador
Rafinha Bastos | is: humorista
Carlos Alberto de Nóbrega | is: humorista
Bussunda | is: humorista
Ary Toledo | is: humorista
Tirullipa | is: humorista
Thiago Ventura | is: humorista
Bozo | is: palhaço, personagem de TV
Patati Patatá, Patati e Patatá | is: palhaço, dupla
Carequinha | is: palhaço

# Actors
Fernanda Montenegro, Fernandona | is: ator
Fernanda Torres | is: ator, escritor
Wagner Moura | is: ator
Rodrigo Santoro | is: ator
Selton Mello | is: ator
Lázaro Ramos | is: ator
Taís Araújo | is: ator
Tony Ramos | is: ator
Glória Pires | is: ator
Antônio Fagundes, Fagundes | is: ator
Lima Duarte | is: ator
Tarcísio Meira | is: ator
Glória Menezes | is: ator
Regina Duarte | is: ator
Susana Vieira | is: ator
Adriana Esteves | is: ator
Juliana Paes | is: ator
Bruna Marquezine, Marquezine | is: ator
Marina Ruy Barbosa | is: ator
Paolla Oliveira | is: ator
Grazi Massafera, Grazi | is: ator
Giovanna Antonelli | is: ator
Camila Pitanga | is: ator
Cláudia Raia | is: ator
Deborah Secco | is: ator
Carolina Dieckmann | is: ator
Mariana Ximenes | is: ator
Isis Valverde | is: ator
Alinne Moraes | is: ator
Cleo Pires, Cleo | is: ator
Letícia Sabatella | is: ator
Letícia Spiller | is: ator
Flávia Alessandra | is: ator
Malu Mader | is: ator
Cláudia Abreu | is: ator
Patrícia Pillar | is: ator
Lília Cabral | is: ator
Renata Sorrah | is: ator
Marieta Severo | is: ator
Andréa Beltrão | is: ator
Denise Fraga | is: ator
Débora Falabella | is: ator
Marília Pêra | is: ator
Laura Cardoso | is: ator
Eva Wilma | is: ator
Nicette Bruno | is: ator
Vera Fischer | is: ator
Sônia Braga | is: ator
Alice Braga | is: ator
Betty Faria | is: ator
Zezé Motta | is: ator
Ruth de Souza | is: ator
Dira Paes | is: ator
Marisa Orth | is: ator
Leila Diniz | is: ator
Larissa Manoela | is: ator, cantor
Marjorie Estiano | is: ator
Sophie Charlotte | is: ator
Camila Queiroz | is: ator
Luana Piovani | is: ator
Giovanna Ewbank | is: ator
Cauã Reymond, Cauã | is: ator
Bruno Gagliasso | is: ator
Reynaldo Gianecchini, Gianecchini | is: ator
Rodrigo Lombardi | is: ator
Murilo Benício | is: ator
Fábio Assunção | is: ator
Alexandre Nero | is: ator
Mateus Solano | is: ator
Chay Suede | is: ator
Caio Castro | is: ator
Rodrigo Hilbert | is: ator, apresentador
Vladimir Brichta | is: ator
Marcos Palmeira | is: ator
Edson Celulari | is: ator
José Wilker | is: ator
José Mayer | is: ator
Francisco Cuoco | is: ator
Raul Cortez | is: ator
Paulo Autran | is: ator
Ary Fontoura | is: ator
Ney Latorraca | is: ator
Marco Nanini | is: ator
Matheus Nachtergaele | is: ator
Miguel Falabella | is: ator
Pedro Cardoso | is: ator
Milton Gonçalves | is: ator
Stênio Garcia | is: ator
Thiago Lacerda | is: ator
Alexandre Frota | is: ator

# Directors and scriptwriters
Walter Salles | is: cineasta
Fernando Meirelles | is: cineasta
Glauber Rocha | is: cineasta
José Padilha | is: cineasta
Kleber Mendonça Filho | is: cineasta
Cacá Diegues | is: cineasta
Carlos Saldanha | is: cineasta
Zé do Caixão, José Mojica Marins | is: cineasta, ator
Glória Perez | is: roteirista, escritor
Manoel Carlos, Maneco | is: roteirista, escritor
Walcyr Carrasco | is: roteirista, escritor
Janete Clair | is: roteirista, escritor
Aguinaldo Silva | is: roteirista, escritor
Benedito Ruy Barbosa | is: roteirista, escritor

# The internet
Felipe Neto | is: youtuber
Luccas Neto | is: youtuber
Casimiro, Cazé, Casimiro Miguel | is: youtuber, streamer
Kéfera, Kéfera Buchmann | is: youtuber, ator
Felca | is: youtuber
Enaldinho | is: youtuber
Júlio Cocielo, Cocielo | is: youtuber
Cellbit | is: youtuber, streamer
Iberê Thenório | is: youtuber
Nathalia Arcuri | is: youtuber
MrBeast | is: youtuber
PewDiePie | is: youtuber
Gaules | is: streamer
Alanzoka | is: streamer
Virginia Fonseca, Virginia | is: influenciador
Carlinhos Maia | is: influenciador
Gkay | is: influenciador
Deolane Bezerra, Deolane | is: influenciador
Luva de Pedreiro | is: influenciador
Khaby Lame | is: influenciador
Boca Rosa, Bianca Andrade | is: influenciador, ex-BBB
Jade Picon | is: influenciador, ex-BBB
Viih Tube | is: influenciador, ex-BBB, youtuber
Juliette, Juliette Freire | is: influenciador, ex-BBB, cantor
Gil do Vigor | is: influenciador, ex-BBB, economista
Kim Kardashian | is: influenciador, socialite, empresário
Kylie Jenner | is: influenciador, socialite, empresário
Paris Hilton | is: socialite
Narcisa Tamborindeguy, Narcisa | is: socialite
Kleber Bambam | is: ex-BBB

# Models
Gisele Bündchen, Gisele | is: modelo
Adriana Lima | is: modelo
Alessandra Ambrosio | is: modelo
Luiza Brunet | is: modelo
Naomi Campbell | is: modelo
Kate Moss | is: modelo
Cindy Crawford | is: modelo
Kendall Jenner | is: modelo
Martha Rocha | is: Miss Brasil

# Cooks and doctors
Erick Jacquin, Jacquin | is: chef
Paola Carosella | is: chef
Henrique Fogaça, Fogaça | is: chef
Alex Atala | is: chef
Claude Troisgros | is: chef
Rita Lobo | is: chef, apresentador
Bela Gil | is: chef, apresentador
Gordon Ramsay | is: chef, apresentador
Jamie Oliver | is: chef, apresentador
Buddy Valastro, Cake Boss | is: confeiteiro
Drauzio Varella, Drauzio | is: médico, escritor
