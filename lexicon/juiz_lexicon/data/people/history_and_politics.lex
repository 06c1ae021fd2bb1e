format: 1
# Rulers, politicians, activists and outlaws of Brazil and the world.

[individuo]

# Brazil
Lula, Luiz Inácio Lula da Silva, Lula da Silva, Luiz Inácio | is: presidente do Brasil, sindicalista, petista, metalúrgico, celebridade | fam: lulismo, lulista
Jair Bolsonaro, Bolsonaro, Jair Messias Bolsonaro | is: presidente do Brasil, militar, capitão, deputado, celebridade | fam: bolsonarismo, bolsonarista
Dilma Rousseff, Dilma | is: presidente do Brasil, economista, petista | fam: dilmista
Getúlio Vargas, Getúlio, Vargas, Pai dos Pobres | is: presidente do Brasil, ditador, figura histórica, estadista | fam: getulismo, getulista, varguista
Juscelino Kubitschek, JK, Juscelino, Kubitschek | is: presidente do Brasil, médico, estadista
Fernando Henrique Cardoso, FHC, Fernando Henrique | is: presidente do Brasil, sociólogo, professor
Fernando Collor, Collor, Fernando Collor de Mello | is: presidente do Brasil, senador
Michel Temer, Temer | is: presidente do Brasil, vice-presidente, advogado
José Sarney, Sarney | is: presidente do Brasil, escritor, senador
Itamar Franco, Itamar | is: presidente do Brasil, vice-presidente
Tancredo Neves, Tancredo | is: presidente do Brasil
Jânio Quadros, Jânio | is: presidente do Brasil | fam: janismo, janista
João Goulart, Jango | is: presidente do Brasil | fam: janguista
Deodoro da Fonseca, Marechal Deodoro, Deodoro | is: presidente do Brasil, marechal
Floriano Peixoto, Marechal Floriano | is: presidente do Brasil, marechal | fam: florianismo, florianista
Prudente de Morais | is: presidente do Brasil
Campos Sales | is: presidente do Brasil
Washington Luís | is: presidente do Brasil
Eurico Gaspar Dutra, Dutra | is: presidente do Brasil, militar
Castelo Branco | is: presidente do Brasil, ditador, militar
Costa e Silva | is: presidente do Brasil, ditador, militar
Médici, Emílio Garrastazu Médici | is: presidente do Brasil, ditador, general
Ernesto Geisel, Geisel | is: presidente do Brasil, ditador, general
João Figueiredo, Figueiredo | is: presidente do Brasil, ditador, general
Ulysses Guimarães | is: político, deputado
Leonel Brizola, Brizola | is: político, governador | fam: brizolismo, brizolista
Paulo Maluf, Maluf | is: político, prefeito, governador | fam: malufismo, malufista
Geraldo Alckmin, Alckmin | is: político, governador, vice-presidente, médico
Fernando Haddad, Haddad | is: político, ministro, prefeito, professor
Ciro Gomes, Ciro | is: político, governador, ministro
Marina Silva | is: político, ambientalista, ministro
José Serra | is: político, governador, ministro, senador
Aécio Neves, Aécio | is: político, governador, senador
João Doria, Doria | is: político, governador, empresário
Tarcísio de Freitas | is: político, governador
Eduardo Paes | is: político, prefeito
Eduardo Suplicy, Suplicy | is: político, senador
Guilherme Boulos, Boulos | is: político, deputado, ativista
Simone Tebet, Tebet | is: político, senador, ministro
Nikolas Ferreira | is: deputado
Erika Hilton | is: deputado, ativista
Pablo Marçal | is: coach, influenciador, empresário
Enéas Carneiro, Enéas | is: político, deputado, cardiologista
Antônio Carlos Magalhães, ACM | is: político, senador, governador | fam: carlismo, carlista
Marielle Franco, Marielle | is: político, vereador, ativista
Sergio Moro, Moro | is: político, juiz, senador, ministro
Rui Barbosa, Ruy Barbosa, Águia de Haia | is: político, advogado, escritor (de não ficção), diplomata, senador
José Bonifácio, Patriarca da Independência | is: político
Joaquim Nabuco | is: político, abolicionista, diplomata
Luís Carlos Prestes | is: político, comunista, revolucionário | fam: prestista
Alexandre de Moraes, Xandão | is: ministro do STF
Joaquim Barbosa | is: ministro do STF
Cármen Lúcia | is: ministro do STF
Gilmar Mendes | is: ministro do STF
Paulo Guedes | is: economista, ministro
Janja, Rosângela da Silva | is: primeira-dama
Michelle Bolsonaro | is: primeira-dama
Dom Pedro I, Dom Pedro Primeiro, Pedro I, D. Pedro I, Dom Pedro | is: imperador, rei, figura histórica
Dom Pedro II, Dom Pedro Segundo, Pedro II, D. Pedro II, Dom Pedro | is: imperador, figura histórica
Princesa Isabel, A Redentora | is: princesa, regente, abolicionista, figura histórica | tr: Princess Isabel; ; Princesse Isabelle; Principessa Isabella;
Dom João VI, Dom João Sexto, Dom João, D. João VI | is: rei, figura histórica
Carlota Joaquina | is: rainha
Imperatriz Leopoldina, Leopoldina, Maria Leopoldina | is: imperatriz
Maria a Louca, Dona Maria I | is: rainha
Marquesa de Santos, Domitila de Castro | is: marquesa
Marquês de Pombal | is: marquês, político
Duque de Caxias, Caxias, Luís Alves de Lima e Silva | is: duque, marechal, figura histórica
Barão do Rio Branco | is: barão, diplomata
Maurício de Nassau, Nassau | is: conde, governante
Tiradentes, Joaquim José da Silva Xavier | is: inconfidente, mártir, herói, dentista, militar, alferes, figura histórica | not: tenente
Zumbi dos Palmares, Zumbi | is: quilombola, líder, herói, guerreiro, figura histórica
Dandara, Dandara dos Palmares | is: quilombola, guerreiro
Lampião, Virgulino Ferreira da Silva, Virgulino, Rei do Cangaço | is: cangaceiro, figura histórica
Maria Bonita | is: cangaceiro
Corisco | is: cangaceiro
Antônio Conselheiro | is: líder religioso
Anita Garibaldi | is: revolucionário, herói
Giuseppe Garibaldi, Garibaldi | is: revolucionário, general
Bento Gonçalves | is: revolucionário, militar
Maria Quitéria | is: soldado, herói
Chica da Silva, Xica da Silva | is: escravo
Pero Vaz de Caminha | is: escrivão
Caramuru, Diogo Álvares Correia | is: náufrago
Luiz Gama | is: abolicionista, advogado
José do Patrocínio | is: abolicionista, jornalista
Olga Benário | is: comunista, revolucionário
Carlos Marighella, Marighella | is: guerrilheiro, comunista
Chico Mendes | is: ambientalista, seringueiro, sindicalista
Raoni, Cacique Raoni | is: cacique, ambientalista
Ailton Krenak, Krenak | is: indígena, escritor (de não ficção), ambientalista
Maria da Penha | is: ativista, farmacêutico
Betinho, Herbert de Souza | is: ativista, sociólogo

# The world
Barack Obama, Obama | is: presidente dos Estados Unidos, advogado, celebridade
Donald Trump, Trump | is: presidente dos Estados Unidos, empresário, bilionário, apresentador, celebridade | fam: trumpismo, trumpista
Abraham Lincoln, Lincoln, Abraão Lincoln | is: presidente dos Estados Unidos, advogado, figura histórica, estadista
George Washington, Washington | is: presidente dos Estados Unidos, general
John Kennedy, Kennedy, JFK, John F. Kennedy | is: presidente dos Estados Unidos
Joe Biden, Biden | is: presidente dos Estados Unidos
George Bush, Bush, George W. Bush | is: presidente dos Estados Unidos
Bill Clinton, Clinton | is: presidente dos Estados Unidos
Ronald Reagan, Reagan | is: presidente dos Estados Unidos, ator
Richard Nixon, Nixon | is: presidente dos Estados Unidos
Franklin Roosevelt, Roosevelt | is: presidente dos Estados Unidos
Thomas Jefferson | is: presidente dos Estados Unidos
Jimmy Carter | is: presidente dos Estados Unidos
Nelson Mandela, Mandela, Madiba | is: presidente, ativista, líder, advogado, figura histórica, estadista
Vladimir Putin, Putin | is: presidente
Zelensky, Volodymyr Zelensky | is: presidente, humorista
Emmanuel Macron, Macron | is: presidente
Charles de Gaulle, De Gaulle | is: presidente, general, estadista | fam: gaullismo, gaullista
Gorbachev, Mikhail Gorbachev, Gorbatchov | is: presidente, estadista
Xi Jinping | is: presidente
Javier Milei, Milei | is: presidente, economista
Perón, Juan Domingo Perón | is: presidente | fam: peronismo, peronista
Cristina Kirchner | is: presidente | fam: kirchnerismo, kirchnerista
Pepe Mujica, Mujica, José Mujica | is: presidente
Hugo Chávez, Chávez | is: presidente, militar | fam: chavismo, chavista
Nicolás Maduro, Maduro | is: presidente, ditador
Evo Morales | is: presidente
Salvador Allende | is: presidente
Winston Churchill, Churchill | is: primeiro-ministro, escritor (de não ficção), figura histórica, estadista
Margaret Thatcher, Thatcher, Dama de Ferro | is: primeiro-ministro | fam: thatcherismo, thatcherista
Angela Merkel, Merkel | is: primeiro-ministro, chanceler
Tony Blair | is: primeiro-ministro
Boris Johnson | is: primeiro-ministro
Netanyahu, Benjamin Netanyahu | is: primeiro-ministro
Berlusconi, Silvio Berlusconi | is: primeiro-ministro
Justin Trudeau, Trudeau | is: primeiro-ministro
Hillary Clinton, Hillary | is: político, primeira-dama, senador
Kamala Harris, Kamala | is: vice-presidente
Michelle Obama | is: primeira-dama, advogado
Jacqueline Kennedy, Jackie Kennedy | is: primeira-dama
Evita Perón, Evita, Eva Perón | is: primeira-dama, político, ator
Adolf Hitler, Hitler, Führer | is: ditador, político, nazista, genocida, figura histórica | fam: hitlerista, hitlerismo
Stalin, Josef Stalin, Estaline | is: ditador, político, comunista | fam: stalinismo, stalinista
Mussolini, Benito Mussolini | is: ditador, político, fascista | fam: mussoliniano
Fidel Castro, Fidel | is: ditador, político, revolucionário, comunista, presidente | fam: castrista, castrismo
Mao Tsé-Tung, Mao, Mao Zedong | is: ditador, político, comunista, revolucionário | fam: maoísmo, maoísta
Lenin, Vladimir Lenin | is: ditador, político, revolucionário, comunista | fam: leninismo, leninista
Kim Jong-un | is: ditador, político
Saddam Hussein, Saddam | is: ditador, político, presidente
Pinochet, Augusto Pinochet | is: ditador, político, general
Francisco Franco, Franco | is: ditador, político, general | fam: franquismo, franquista
Salazar | is: ditador, político | fam: salazarismo, salazarista
Kadafi, Gaddafi | is: ditador, político
Gandhi, Mahatma Gandhi, Ghandi | is: ativista, pacifista, líder, advogado, figura histórica | fam: gandhiano
Martin Luther King, Luther King, Martin Luther King Jr. | is: ativista, pastor, pacifista, líder, figura histórica
Malala, Malala Yousafzai | is: ativista
Greta Thunberg, Greta | is: ativista, ambientalista
Rosa Parks | is: ativista
Malcolm X | is: ativista
Helen Keller | is: ativista, escritor (de não ficção)
Che Guevara, Che, Ernesto Guevara, Guevara | is: revolucionário, guerrilheiro, médico, comunista, figura histórica | fam: guevarismo, guevarista
Trotsky, Leon Trotsky | is: revolucionário, comunista | fam: trotskismo, trotskista
Simón Bolívar, Bolívar | is: libertador, general, revolucionário, estadista | fam: bolivariano
Emiliano Zapata, Zapata | is: revolucionário | fam: zapatista
Pancho Villa | is: revolucionário
Robespierre | is: revolucionário, político

# Royalty and the ancient world
Napoleão Bonaparte, Napoleão, Bonaparte, Napoleão I | is: imperador, general, conquistador, figura histórica | fam: napoleônico, bonapartismo | tr: Napoleon; Napoleón; Napoléon; Napoleone; Napoleon
Cleópatra, Rainha do Egito, Rainha do Nilo | is: faraó, figura histórica | tr: ; ; Cléopâtre; ; Kleopatra
Júlio César, César, Caio Júlio César | is: imperador romano, general, ditador, conquistador, figura histórica | fam: cesarismo | tr: Julius Caesar, Caesar; ; Jules César; Giulio Cesare; Cäsar
Alexandre o Grande, Alexandre Magno, Alexandre da Macedônia, Alexandre | is: rei, imperador, conquistador, general, figura histórica | tr: Alexander the Great; Alejandro Magno; Alexandre le Grand; Alessandro Magno; Alexander der Große
Joana d'Arc, Santa Joana d'Arc, Joana Darc, Joana Dark | is: guerreiro, santo, mártir, herói, figura histórica | tr: Joan of Arc; Juana de Arco; Jeanne d'Arc; Giovanna d'Arco; Johanna von Orléans
Rainha Elizabeth, Elizabeth II, Rainha Elizabeth II, Isabel II, Rainha da Inglaterra | is: rainha, celebridade | fam: elisabetano | tr: Queen Elizabeth; Reina Isabel; ; Regina Elisabetta;
Princesa Diana, Lady Di, Diana, Diana Spencer, Princesa de Gales | is: princesa, celebridade | tr: Princess Diana; ; Princesse Diana; Principessa Diana; Prinzessin Diana
Rei Charles, Charles III, Rei Charles III, Príncipe Charles | is: rei | tr: King Charles; Rey Carlos; Roi Charles; Re Carlo; König Charles
Príncipe William | is: príncipe herdeiro
Príncipe Harry | is: príncipe, duque
Kate Middleton, Princesa Kate | is: princesa
Meghan Markle, Meghan | is: duquesa, ator
Rainha Vitória | is: rainha | fam: vitoriano | tr: Queen Victoria; Reina Victoria; Reine Victoria; Regina Vittoria; Königin Victoria
Elizabeth I | is: rainha | fam: elisabetano
Henrique VIII, Henrique Oitavo | is: rei | tr: Henry; Enrique; Henri; Enrico; Heinrich
Ana Bolena | is: rainha
Ricardo Coração de Leão | is: rei | tr: Richard the Lionheart; Ricardo Corazón de León; Richard Cœur de Lion; Riccardo Cuor di Leone; Richard Löwenherz
Luís XIV, Rei Sol, Luís Catorze | is: rei | tr: Louis; ; Louis; Luigi; Ludwig
Luís XVI | is: rei
Maria Antonieta | is: rainha | tr: Marie Antoinette; ; Marie-Antoinette; Maria Antonietta;
Carlos Magno | is: imperador, rei | fam: carolíngio | tr: Charlemagne; Carlomagno; Charlemagne; Carlo Magno; Karl der Große
Dom Sebastião | is: rei | fam: sebastianismo
Dom Afonso Henriques, Afonso Henriques | is: rei
Inês de Castro | is: nobre
Catarina a Grande | is: czar | tr: Catherine the Great; Catalina la Grande; Catherine la Grande; Caterina la Grande; Katharina die Große
Ivan o Terrível | is: czar | tr: Ivan the Terrible; Iván el Terrible; Ivan le Terrible; Ivan il Terribile; Iwan der Schreckliche
Nicolau II | is: czar
Rasputin | is: monge
Sissi | is: imperatriz
Gengis Khan, Genghis Khan, Gêngis Cã | is: imperador, conquistador, guerreiro, figura histórica
Átila, Átila o Huno | is: rei, huno, conquistador
Nero | is: imperador romano | tr: ; Nerón; Néron; Nerone;
Calígula | is: imperador romano
Otávio Augusto, Augusto, César Augusto | is: imperador romano
Marco Aurélio | is: imperador romano, filósofo | tr: Marcus Aurelius; ; Marc Aurèle; ; Mark Aurel
Constantino | is: imperador romano
Marco Antônio | is: general, romano | tr: Mark Antony; ; Marc Antoine; ; Marcus Antonius
Brutus | is: romano, traidor
Espártaco, Spartacus | is: gladiador, escravo, rebelde
Leônidas | is: rei, espartano
Aníbal | is: general
Xerxes | is: rei
Hamurabi | is: rei
Nabucodonosor | is: rei, personagem bíblico
Tutancâmon, Tutankamon, Tutankhamon | is: faraó, múmia (em sentido amplo)
Ramsés, Ramsés II | is: faraó
Quéops | is: faraó
Nefertiti | is: rainha, egípcio
Montezuma | is: imperador, asteca
Touro Sentado | is: cacique, sioux | tr: Sitting Bull; Toro Sentado; ; Toro Seduto;
Ragnar, Ragnar Lothbrok | is: viking, rei
Erik o Vermelho | is: viking, explorador
William Wallace | is: guerreiro, herói
Casanova, Giacomo Casanova | is: mulherengo, aventureiro
Mata Hari | is: espião, dançarino
Mona Lisa, Monalisa, Gioconda, La Gioconda | is: personagem | tr: ; ; La Joconde; Monna Lisa;

# Outlaws
Al Capone, Capone | is: mafioso
Pablo Escobar, Escobar | is: traficante
El Chapo | is: traficante
Fernandinho Beira-Mar | is: traficante
Osama bin Laden, Bin Laden, Osama | is: terrorista
Jack o Estripador, Jack Estripador | is: serial killer | tr: Jack the Ripper; Jack el Destripador; Jack l'Éventreur; Jack lo squartatore;
Ted Bundy | is: serial killer
Jeffrey Dahmer, Dahmer | is: serial killer
Suzane von Richthofen | is: assassino
Bonnie e Clyde | is: assaltante, casal
Billy the Kid | is: criminoso, caubói (do faroeste)
Jesse James | is: assaltante
Buffalo Bill | is: caubói
Barba Negra, Edward Teach | is: pirata, corsário | tr: Blackbeard; Barbanegra; Barbe Noire; Barbanera; Schwarzbart
Francis Drake | is: corsário, navegador, almirante
Trajano | is: imperador romano
Adriano (imperador romano) | is: imperador romano
Tibério | is: imperador romano
Cláudio | is: imperador romano
Vespasiano | is: imperador romano
Hirohito | is: imperador, japonês
Saladino | is: sultão, guerreiro
Ciro o Grande | is: rei, imperador
Péricles (de Atenas) | is: estadista, grego
Yasser Arafat, Arafat | is: político, líder
Hattori Hanzo | is: ninja, samurai
