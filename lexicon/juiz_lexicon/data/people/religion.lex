format: 1
# Figures of the Bible, saints, religious leaders and orixás.

[individuo]

# The Bible
Deus (cristão), Javé, Jeová, Senhor, Criador, Todo-Poderoso, Papai do Céu, Pai Eterno, Altíssimo, Deus Pai | is: personagem bíblico, deus | fam: divino, divindade | tr: God; Dios; Dieu; Dio; Gott
Jesus Cristo, Jesus, Cristo, Jesus de Nazaré, Messias, Nazareno, Filho de Deus, Nosso Senhor, Menino Jesus | is: personagem bíblico, líder religioso, profeta, deus, judeu | fam: cristão, cristianismo, jesuíta | tr: Jesus Christ, Christ; Jesucristo; Jésus-Christ; Gesù; Christus
Espírito Santo | is: personagem bíblico, espírito | tr: Holy Spirit; Espíritu Santo; Saint-Esprit; Spirito Santo; Heiliger Geist
Virgem Maria, Maria, Nossa Senhora, Santa Maria, Maria de Nazaré, Mãe de Jesus, Mãe de Deus | is: personagem bíblico, santo, judeu, mãe | fam: mariano | tr: Virgin Mary, Mary; Virgen María; Vierge Marie; Vergine Maria, Madonna; Jungfrau Maria
São José, José, José de Nazaré | is: personagem bíblico, santo, carpinteiro | tr: Saint Joseph, Joseph; San José; Saint Joseph; San Giuseppe; Josef
Adão | is: personagem bíblico | fam: adâmico | tr: Adam; Adán; Adam; Adamo; Adam
Eva | is: personagem bíblico | tr: Eve; ; Ève; ;
Adão e Eva | is: personagem bíblico, casal | tr: Adam and Eve; Adán y Eva; Adam et Ève; Adamo ed Eva; Adam und Eva
Caim | is: personagem bíblico, assassino | tr: Cain; Caín; Caïn; Caino; Kain
Abel | is: personagem bíblico
Noé | is: personagem bíblico, patriarca (bíblico) | tr: Noah; ; ; Noè; Noah
Moisés | is: personagem bíblico, profeta, judeu | tr: Moses; ; Moïse; Mosè; Moses
Abraão, Abrão | is: personagem bíblico, profeta, patriarca (bíblico) | fam: abraâmico | tr: Abraham; Abraham; Abraham; Abramo; Abraham
Sara | is: personagem bíblico
Isaque, Isaac | is: personagem bíblico, patriarca (bíblico)
Jacó | is: personagem bíblico, patriarca (bíblico) | tr: Jacob; Jacob; Jacob; Giacobbe; Jakob
Esaú | is: personagem bíblico
José do Egito | is: personagem bíblico
Arão, Aarão | is: personagem bíblico
Josué | is: personagem bíblico
Davi, Rei Davi, David | is: personagem bíblico, rei, pastor (de rebanho), judeu | fam: davídico | tr: David; David; David; Davide; David
Golias | is: personagem bíblico, gigante, guerreiro | not: ser fantástico | tr: Goliath; Goliat; Goliath; Golia; Goliath
Salomão, Rei Salomão | is: personagem bíblico, rei, sábio, judeu | fam: salomônico | tr: Solomon; Salomón; Salomon; Salomone; Salomo
Saul | is: personagem bíblico, rei
Sansão | is: personagem bíblico, herói | tr: Samson; Sansón; Samson; Sansone; Samson
Dalila | is: personagem bíblico | tr: Delilah; ; ; ;
Jó | is: personagem bíblico
Jonas | is: personagem bíblico, profeta | tr: Jonah; ; ; Giona;
Daniel | is: personagem bíblico, profeta
Elias | is: personagem bíblico, profeta
Eliseu | is: personagem bíblico, profeta
Isaías | is: personagem bíblico, profeta
Jeremias | is: personagem bíblico, profeta
Ezequiel | is: personagem bíblico, profeta
Samuel | is: personagem bíblico, profeta
Ester | is: personagem bíblico, rainha, judeu
Rute | is: personagem bíblico
Jezabel | is: personagem bíblico, rainha
Rainha de Sabá | is: personagem bíblico, rainha
Matusalém | is: personagem bíblico | tr: Methuselah; Matusalén; Mathusalem; Matusalemme; Methusalem
Maria Madalena, Madalena | is: personagem bíblico, santo, discípulo | tr: Mary Magdalene; María Magdalena; Marie Madeleine; Maria Maddalena;
Lázaro | is: personagem bíblico | tr: Lazarus; ; Lazare; Lazzaro; Lazarus
Herodes | is: personagem bíblico, rei | tr: Herod; ; Hérode; Erode;
Pôncio Pilatos, Pilatos | is: personagem bíblico, romano, governante | tr: Pilate; Poncio Pilato; Ponce Pilate; Ponzio Pilato; Pilatus
Barrabás | is: personagem bíblico, criminoso
Salomé | is: personagem bíblico
Zaqueu | is: personagem bíblico
Bom Samaritano | is: personagem bíblico
São João, São João Batista, João Batista | is: personagem bíblico, santo, profeta | fam: joanino | tr: Saint John, John; San Juan; Saint Jean; San Giovanni; Johannes
Judas, Judas Iscariotes | is: apóstolo, traidor | tr: ; ; ; Giuda;
Baltazar | is: Reis Magos
Gaspar | is: Reis Magos
Melchior, Melquior | is: Reis Magos
São Pedro, Pedro, Simão Pedro, Apóstolo Pedro | is: apóstolo, santo, papa, pescador | fam: petrino | tr: Saint Peter, Peter; San Pedro; Saint Pierre; San Pietro; Petrus
São Paulo, Paulo, Paulo de Tarso, Apóstolo Paulo, Saulo | is: apóstolo, santo, missionário | fam: paulino | tr: Saint Paul, Paul; San Pablo; Saint Paul; San Paolo; Paulus
São João Evangelista, João, João Evangelista | is: apóstolo, santo, evangelista
São Mateus, Mateus | is: apóstolo, santo, evangelista
São Tomé, Tomé | is: apóstolo, santo
São Tiago, Tiago | is: apóstolo, santo
Santo André, André | is: apóstolo, santo
São Judas Tadeu, Judas Tadeu | is: apóstolo, santo
São Bartolomeu, Bartolomeu | is: apóstolo, santo
São Filipe, Filipe | is: apóstolo, santo
São Lucas, Lucas | is: evangelista, santo, médico
São Marcos, Marcos | is: evangelista, santo
Anjo Gabriel, Gabriel, Arcanjo Gabriel, São Gabriel | is: arcanjo, santo, personagem bíblico
São Miguel, Miguel, Arcanjo Miguel, São Miguel Arcanjo | is: arcanjo, santo, personagem bíblico
São Rafael, Arcanjo Rafael, Rafael | is: arcanjo, santo, personagem bíblico

# Saints
Nossa Senhora Aparecida, Nossa Senhora da Conceição Aparecida, Padroeira do Brasil, Nossa Senhora de Aparecida | is: Virgem Maria, padroeiro | tr: Our Lady of Aparecida; Nuestra Señora Aparecida; ; ;
Nossa Senhora de Fátima | is: Virgem Maria
Nossa Senhora de Lourdes | is: Virgem Maria
Nossa Senhora de Guadalupe | is: Virgem Maria
Nossa Senhora de Nazaré | is: Virgem Maria
Nossa Senhora das Graças | is: Virgem Maria
Santo Antônio, Santo Antônio de Pádua, Santo Casamenteiro | is: santo, frade | tr: Saint Anthony; San Antonio; Saint Antoine; ; Antonius
São Jorge, Santo Guerreiro | is: santo, guerreiro, mártir, padroeiro | tr: Saint George; San Jorge; Saint Georges; San Giorgio; Sankt Georg
São Francisco de Assis, São Francisco, Francisco de Assis | is: santo, frade | fam: franciscano | tr: Saint Francis; ; Saint François; San Francesco; Franziskus
São Sebastião | is: santo, mártir, padroeiro
São Longuinho | is: santo
Santo Expedito | is: santo
São Benedito | is: santo
São Bento | is: santo, monge | fam: beneditino
São Cristóvão | is: santo, padroeiro
São Nicolau | is: santo, bispo | tr: Saint Nicholas; San Nicolás; Saint Nicolas; San Nicola; Nikolaus
São Valentim | is: santo
São Patrício | is: santo, padroeiro
São Brás | is: santo
Cosme e Damião, São Cosme e Damião | is: santo, gêmeo
Santo Agostinho, Agostinho de Hipona | is: santo, filósofo, bispo, teólogo | fam: agostiniano | tr: Saint Augustine; San Agustín; Saint Augustin; Sant'Agostino; Augustinus
São Tomás de Aquino, Tomás de Aquino | is: santo, filósofo, teólogo | fam: tomismo, tomista | tr: Thomas Aquinas; ; Thomas d'Aquin; Tommaso d'Aquino; Thomas von Aquin
Santo Inácio de Loyola, Inácio de Loyola | is: santo, padre | fam: inaciano
Santa Rita de Cássia, Santa Rita | is: santo
Santa Luzia | is: santo
Santa Clara | is: santo
Santa Bárbara | is: santo
Santa Teresinha | is: santo
Santa Edwiges | is: santo
Madre Teresa de Calcutá, Madre Teresa, Teresa de Calcutá | is: santo, freira, missionário | tr: Mother Teresa; ; Mère Teresa; ; Mutter Teresa
Irmã Dulce, Santa Dulce dos Pobres, Santa Dulce | is: santo, freira
Frei Galvão | is: santo, frade
José de Anchieta, Padre Anchieta, Anchieta | is: santo, padre, missionário
Dom Bosco | is: santo, padre
Carlo Acutis | is: santo

# Leaders and founders
Papa Francisco, Francisco, Jorge Bergoglio, Bergoglio, Jorge Mario Bergoglio | is: líder religioso, papa | tr: Pope Francis; ; Pape François; Papa Francesco; Papst Franziskus
João Paulo II, Papa João Paulo II, João Paulo Segundo, Karol Wojtyła | is: líder religioso, papa, santo | tr: John Paul; Juan Pablo; Jean-Paul; Giovanni Paolo; Johannes Paul
Bento XVI, Papa Bento XVI, Ratzinger, Papa Bento | is: líder religioso, papa | tr: Benedict; Benedicto; Benoît; Benedetto; Benedikt
Leão XIV, Papa Leão XIV, Papa Leão, Robert Prevost | is: líder religioso, papa
Buda, Sidarta Gautama, Sidarta | is: líder religioso | fam: budismo, budista | tr: Buddha; ; Bouddha; Buddha; Buddha
Maomé, Muhammad, Profeta Maomé | is: líder religioso, profeta, muçulmano | fam: maometano | tr: Mohammed; Mahoma; Mahomet; Maometto; Mohammed
Dalai Lama, Tenzin Gyatso | is: líder religioso, monge, budista
Martinho Lutero, Lutero | is: líder religioso, monge, teólogo | fam: luterano, luteranismo | tr: Martin Luther; ; Luther; ; Luther
Calvino, João Calvino | is: líder religioso, teólogo | fam: calvinismo, calvinista
Chico Xavier, Francisco Cândido Xavier | is: líder religioso, médium, espírita
Allan Kardec, Kardec | is: líder religioso, espírita | fam: kardecismo, kardecista
Padre Cícero, Padim Ciço, Padim | is: líder religioso, padre
Dom Hélder Câmara, Dom Hélder | is: líder religioso, bispo
Padre Júlio Lancellotti, Júlio Lancellotti | is: líder religioso, padre
Edir Macedo, Bispo Macedo | is: líder religioso, bispo, pastor
Silas Malafaia, Malafaia | is: líder religioso, pastor
Monja Coen | is: líder religioso, monge, budista
Mãe Menininha do Gantois, Mãe Menininha | is: líder religioso, mãe de santo
Mãe Dináh | is: vidente
Alá, Allah | is: deus

# Orixás and entities
Iemanjá, Yemanjá, Janaína, Rainha do Mar | is: orixá
Oxalá, Obatalá | is: orixá
Ogum | is: orixá
Oxum | is: orixá
Xangô | is: orixá
Iansã, Oyá | is: orixá
Oxóssi | is: orixá
Exu | is: orixá
Omolu, Obaluaê | is: orixá
Nanã | is: orixá
Oxumarê | is: orixá
Ossaim | is: orixá
Obá | is: orixá
Logunedé | is: orixá
Pombagira, Pomba Gira | is: espírito
Preto Velho | is: espírito
Zé Pelintra, Zé Pilintra | is: espírito, malandro
patriarca (bíblico) | is: personagem bíblico
Santíssima Trindade | is: deus
Ló | is: personagem bíblico
Raquel | is: personagem bíblico
Amós | is: personagem bíblico, profeta
Oseias | is: personagem bíblico, profeta
Acabe | is: personagem bíblico, rei
Zaratustra, Zoroastro | is: líder religioso, profeta
Rebeca (da Bíblia) | is: personagem bíblico
