format: 1
# Brazilian singers, composers, duos and bands.

[individuo]

# MPB, samba and bossa nova
Roberto Carlos, Rei Roberto Carlos, Roberto Carlos Braga | is: cantor, compositor, celebridade
Erasmo Carlos, Tremendão | is: cantor, compositor, celebridade
Caetano Veloso, Caetano | is: cantor, compositor, celebridade, cantor de MPB | fam: caetanear
Gilberto Gil, Gil | is: cantor, compositor, celebridade, ministro, violonista, cantor de MPB
Chico Buarque, Chico Buarque de Hollanda | is: cantor, compositor, escritor, celebridade, dramaturgo, romancista, cantor de MPB | fam: buarquiano
Tom Jobim, Antônio Carlos Jobim, Jobim | is: cantor, compositor, maestro, pianista, celebridade | fam: jobiniano
Vinicius de Moraes, Vinicius, Poetinha | is: cantor, compositor, poeta, diplomata, celebridade, dramaturgo
João Gilberto | is: cantor, compositor, violonista, celebridade
Milton Nascimento, Bituca | is: cantor, compositor, celebridade, cantor de MPB
Djavan | is: cantor, compositor, celebridade, cantor de MPB | fam: djavanear
Tim Maia, Sebastião Rodrigues Maia | is: cantor, compositor, celebridade
Jorge Ben Jor, Jorge Ben, Jorge Benjor | is: cantor, compositor, celebridade
Raul Seixas, Raulzito, Maluco Beleza, Raul | is: cantor, compositor, roqueiro, celebridade, roqueiro (profissao)
Rita Lee, Rainha do Rock | is: cantor, compositor, roqueiro, celebridade, roqueiro (profissao)
Cazuza, Agenor de Miranda Araújo Neto | is: cantor, compositor, roqueiro, celebridade, roqueiro (profissao)
Renato Russo | is: cantor, compositor, roqueiro, celebridade, roqueiro (profissao)
Luiz Gonzaga, Gonzagão, Rei do Baião, Luís Gonzaga | is: cantor, compositor, sanfoneiro, celebridade, cantor de forró
Gonzaguinha | is: cantor, compositor, celebridade, cantor de MPB
Dominguinhos | is: cantor, compositor, sanfoneiro, celebridade, cantor de forró
Alceu Valença | is: cantor, compositor, celebridade
Zé Ramalho | is: cantor, compositor, celebridade
Fagner, Raimundo Fagner | is: cantor, compositor, celebridade
Belchior | is: cantor, compositor, celebridade, cantor de MPB
Geraldo Azevedo | is: cantor, compositor, celebridade
Geraldo Vandré | is: cantor, compositor, celebridade
Jackson do Pandeiro | is: cantor, compositor, celebridade, pandeirista, cantor de forró
Dorival Caymmi, Caymmi | is: cantor, compositor, celebridade
Toquinho | is: cantor, compositor, violonista, celebridade
Ivan Lins | is: cantor, compositor, celebridade, cantor de MPB
João Bosco | is: cantor, compositor, celebridade
Lenine | is: cantor, compositor, celebridade, cantor de MPB
Zeca Baleiro | is: cantor, compositor, celebridade
Chico César | is: cantor, compositor, celebridade
Chico Science | is: cantor, compositor, celebridade
Tom Zé | is: cantor, compositor, celebridade
Moraes Moreira | is: cantor, compositor, celebridade
Carlinhos Brown | is: cantor, compositor, percussionista, celebridade
Arnaldo Antunes | is: cantor, compositor, celebridade, poeta
Nando Reis | is: cantor, compositor, celebridade
Lulu Santos | is: cantor, compositor, celebridade, guitarrista
Guilherme Arantes | is: cantor, compositor, celebridade
Oswaldo Montenegro | is: cantor, compositor, celebridade
Seu Jorge | is: cantor, compositor, ator, celebridade
Ed Motta | is: cantor, compositor, celebridade
Marisa Monte | is: cantor, compositor, celebridade, cantor de MPB
Adriana Calcanhotto, Adriana Partimpim | is: cantor, compositor, celebridade
Ana Carolina | is: cantor, compositor, celebridade
Almir Sater | is: cantor sertanejo, compositor, ator, celebridade, violeiro
Renato Teixeira | is: cantor sertanejo, compositor, celebridade
Jorge Vercillo | is: cantor, compositor, celebridade
Tiago Iorc | is: cantor, compositor, celebridade
Marília Mendonça, Rainha da Sofrência | is: cantor sertanejo, compositor, celebridade
Cartola | is: sambista, cantor, compositor, celebridade
Noel Rosa | is: sambista, cantor, compositor, celebridade
Adoniran Barbosa, Adoniran | is: sambista, cantor, compositor, celebridade
Zeca Pagodinho | is: sambista, cantor, compositor, celebridade, pagodeiro
Martinho da Vila | is: sambista, cantor, compositor, celebridade
Paulinho da Viola | is: sambista, cantor, compositor, celebridade, violonista
Arlindo Cruz | is: sambista, cantor, compositor, celebridade, pagodeiro
Jorge Aragão | is: sambista, cantor, compositor, celebridade
Bezerra da Silva | is: sambista, cantor, compositor, celebridade
Dona Ivone Lara | is: sambista, cantor, compositor, celebridade
Leci Brandão | is: sambista, cantor, compositor, celebridade
Diogo Nogueira | is: sambista, cantor, compositor, celebridade
Dudu Nobre | is: sambista, cantor, compositor, celebridade, pagodeiro
Elis Regina, Elis, Pimentinha | is: cantor, celebridade, cantor de MPB
Gal Costa, Gal | is: cantor, celebridade, cantor de MPB
Maria Bethânia, Bethânia | is: cantor, celebridade, cantor de MPB
Carmen Miranda, Pequena Notável | is: cantor, ator, celebridade, dançarino, sambista
Ney Matogrosso | is: cantor, celebridade, cantor de MPB
Elza Soares | is: cantor, celebridade
Alcione, Marrom | is: cantor, sambista, celebridade
Beth Carvalho | is: cantor, sambista, celebridade
Clara Nunes | is: cantor, sambista, celebridade
Neguinho da Beija-Flor | is: cantor, sambista, celebridade
Nara Leão | is: cantor, celebridade, cantor de MPB
Maysa | is: cantor, celebridade
Elba Ramalho | is: cantor, celebridade, cantor de forró
Fafá de Belém | is: cantor, celebridade
Simone | is: cantor, celebridade
Cássia Eller | is: cantor, roqueiro, celebridade, roqueiro (profissao)
Zélia Duncan | is: cantor, celebridade
Maria Rita | is: cantor, celebridade, cantor de MPB
Maria Gadú | is: cantor, celebridade
Vanessa da Mata | is: cantor, celebridade
Sandra de Sá | is: cantor, celebridade
Baby do Brasil, Baby Consuelo | is: cantor, celebridade
Wanderléa | is: cantor, celebridade
Ronnie Von | is: cantor, celebridade, apresentador
Jair Rodrigues | is: cantor, celebridade
Wilson Simonal, Simonal | is: cantor, celebridade
Cauby Peixoto, Cauby | is: cantor, celebridade
Nelson Gonçalves | is: cantor, celebridade
Agnaldo Timóteo | is: cantor, celebridade
Reginaldo Rossi, Rei do Brega | is: cantor, celebridade
Amado Batista | is: cantor, celebridade
Sidney Magal, Magal | is: cantor, celebridade
Wando | is: cantor, celebridade
Fábio Jr., Fábio Júnior | is: cantor, ator, celebridade
Gretchen, Rainha do Rebolado | is: cantor, celebridade, dançarino
Preta Gil | is: cantor, celebridade, ator

# Pop, axé and forró
Anitta, Larissa de Macedo Machado | is: cantor pop, funkeiro, celebridade, empresário, dançarino
Ivete Sangalo, Ivete, Veveta | is: cantor, celebridade, apresentador, cantor de axé
Claudia Leitte | is: cantor, celebridade, cantor de axé
Daniela Mercury | is: cantor, celebridade, cantor de axé
Margareth Menezes | is: cantor, celebridade, ministro, cantor de axé
Bell Marques | is: cantor, celebridade, cantor de axé
Léo Santana | is: cantor, celebridade, cantor de axé
Xanddy | is: cantor, celebridade, cantor de axé
Carlinhos de Jesus | is: dançarino, coreógrafo, celebridade
Ana Botafogo | is: bailarina, celebridade
Carla Perez | is: dançarino, celebridade
Scheila Carvalho | is: dançarino, celebridade
Sandy, Sandy Leah | is: cantor pop, celebridade, ator, compositor
Junior Lima | is: cantor, músico, celebridade, baterista
Ludmilla | is: cantor pop, funkeiro, celebridade
Pabllo Vittar, Pabllo | is: cantor pop, drag queen, celebridade
Gloria Groove | is: cantor pop, drag queen, celebridade
Luísa Sonza | is: cantor pop, celebridade
Iza | is: cantor pop, celebridade
Jão | is: cantor pop, celebridade
Liniker | is: cantor, celebridade
Marina Sena | is: cantor, celebridade
Manu Gavassi | is: cantor, celebridade, ator, ex-BBB
Kelly Key | is: cantor pop, celebridade
Wanessa Camargo, Wanessa | is: cantor, celebridade
Latino | is: cantor, celebridade
Joelma | is: cantor, celebridade, dançarino
Gaby Amarantos | is: cantor, celebridade
Wesley Safadão, Safadão | is: cantor, celebridade, cantor de forró
João Gomes | is: cantor, celebridade, cantor de forró
Xand Avião | is: cantor, celebridade, cantor de forró
Solange Almeida | is: cantor, celebridade, cantor de forró
Frank Aguiar | is: cantor, celebridade, cantor de forró
Thiaguinho | is: cantor, celebridade, pagodeiro
Péricles (cantor) | is: cantor, celebridade, pagodeiro
Belo | is: cantor, celebridade, pagodeiro
Alexandre Pires | is: cantor, celebridade, pagodeiro
Ferrugem | is: cantor, celebridade, pagodeiro
Mumuzinho | is: cantor, celebridade, pagodeiro
Dilsinho | is: cantor, celebridade, pagodeiro
Aline Barros | is: cantor gospel, celebridade
Padre Marcelo Rossi, Padre Marcelo, Marcelo Rossi | is: cantor, padre, celebridade, escritor
Padre Fábio de Melo, Fábio de Melo | is: cantor, padre, celebridade, escritor
Pitty | is: cantor, roqueiro, celebridade, roqueiro (profissao)
Chorão | is: cantor, roqueiro, celebridade, roqueiro (profissao), compositor
Lobão | is: cantor, roqueiro, celebridade, roqueiro (profissao)
Supla | is: cantor, roqueiro, celebridade, roqueiro (profissao)
Frejat | is: cantor, roqueiro, celebridade, roqueiro (profissao), guitarrista
Dinho Ouro Preto | is: cantor, roqueiro, celebridade, roqueiro (profissao)
Herbert Vianna | is: cantor, roqueiro, celebridade, roqueiro (profissao), guitarrista, compositor
Samuel Rosa | is: cantor, roqueiro, celebridade, roqueiro (profissao)
Paulo Ricardo | is: cantor, roqueiro, celebridade, roqueiro (profissao)

# Sertanejo
Luan Santana | is: cantor sertanejo, celebridade
Gusttavo Lima, Gustavo Lima | is: cantor sertanejo, celebridade
Michel Teló, Teló | is: cantor sertanejo, celebridade
Leonardo | is: cantor sertanejo, celebridade
Daniel (cantor) | is: cantor sertanejo, celebridade
Zezé Di Camargo, Zezé | is: cantor sertanejo, celebridade
Chitãozinho | is: cantor sertanejo, celebridade
Xororó | is: cantor sertanejo, celebridade
Sérgio Reis | is: cantor sertanejo, celebridade, ator
Paula Fernandes | is: cantor sertanejo, celebridade
Roberta Miranda | is: cantor sertanejo, celebridade
Ana Castela, Boiadeira | is: cantor sertanejo, celebridade
Simone Mendes | is: cantor sertanejo, celebridade
Cristiano Araújo | is: cantor sertanejo, celebridade
Lucas Lucco | is: cantor sertanejo, celebridade
Eduardo Costa | is: cantor sertanejo, celebridade
Zé Felipe | is: cantor sertanejo, celebridade
Naiara Azevedo | is: cantor sertanejo, celebridade
Inezita Barroso | is: cantor sertanejo, celebridade, apresentador
Chitãozinho e Xororó | is: dupla sertaneja
Zezé Di Camargo e Luciano, Zezé e Luciano | is: dupla sertaneja
Leandro e Leonardo | is: dupla sertaneja
Bruno e Marrone | is: dupla sertaneja
Jorge e Mateus | is: dupla sertaneja
Henrique e Juliano | is: dupla sertaneja
Maiara e Maraisa | is: dupla sertaneja
Simone e Simaria | is: dupla sertaneja
Victor e Leo | is: dupla sertaneja
Fernando e Sorocaba | is: dupla sertaneja
Zé Neto e Cristiano | is: dupla sertaneja
César Menotti e Fabiano | is: dupla sertaneja
Milionário e José Rico | is: dupla sertaneja
Tonico e Tinoco | is: dupla sertaneja
João Paulo e Daniel | is: dupla sertaneja
Matheus e Kauan | is: dupla sertaneja
Rio Negro e Solimões | is: dupla sertaneja
Edson e Hudson | is: dupla sertaneja
Marcos e Belutti | is: dupla sertaneja
Tião Carreiro e Pardinho | is: dupla sertaneja, violeiro
Sandy e Junior | is: dupla, grupo musical
Claudinho e Buchecha | is: dupla, grupo musical
Anavitória | is: dupla, grupo musical

# Rap and funk
Emicida | is: rapper, celebridade
Mano Brown | is: rapper, celebridade
Criolo | is: rapper, celebridade
Marcelo D2 | is: rapper, celebridade
Gabriel o Pensador, Gabriel Pensador | is: rapper, celebridade
Projota | is: rapper, celebridade, ex-BBB
Djonga | is: rapper, celebridade
Matuê | is: rapper, celebridade
Sabotage | is: rapper, celebridade
Karol Conká | is: rapper, celebridade, ex-BBB
MV Bill | is: rapper, celebridade
Xamã (rapper) | is: rapper, celebridade
Kevinho, MC Kevinho | is: funkeiro, cantor, celebridade, MC
Mr. Catra, Catra | is: funkeiro, cantor, celebridade, MC
Valesca Popozuda, Valesca | is: funkeiro, cantor, celebridade
MC Guimê | is: funkeiro, cantor, celebridade, MC
MC Cabelinho | is: funkeiro, cantor, celebridade, MC
Jojo Todynho | is: funkeiro, cantor, celebridade
Tati Quebra Barraco | is: funkeiro, cantor, celebridade
Lexa | is: funkeiro, cantor, celebridade
Naldo Benny, Naldo | is: funkeiro, cantor, celebridade

# Instrumentalists
Villa-Lobos, Heitor Villa-Lobos | is: compositor, músico, maestro, celebridade, violoncelista
Carlos Gomes | is: compositor, músico, maestro, celebridade
Chiquinha Gonzaga | is: compositor, músico, maestro, pianista, celebridade
Pixinguinha | is: compositor, músico, celebridade, flautista, saxofonista, maestro
Ary Barroso | is: compositor, músico, celebridade, pianista
Hermeto Pascoal | is: compositor, músico, celebridade, multi-instrumentista
Baden Powell | is: compositor, músico, violonista, celebridade
Sivuca | is: compositor, músico, sanfoneiro, celebridade
João Carlos Martins | is: maestro, pianista, celebridade
Nelson Freire | is: pianista, celebridade
Chimbinha, Ximbinha | is: guitarrista, celebridade
Alok | is: DJ, celebridade
Vintage Culture | is: DJ, celebridade
Pedro Sampaio | is: DJ, celebridade

# Bands
Legião Urbana | is: banda de rock
Titãs | is: banda de rock
Paralamas do Sucesso, Os Paralamas do Sucesso, Paralamas | is: banda de rock
Barão Vermelho | is: banda de rock
Capital Inicial | is: banda de rock
Skank | is: banda de rock
Jota Quest | is: banda de rock
Charlie Brown Jr., Charlie Brown Júnior | is: banda de rock
Mamonas Assassinas, Mamonas | is: banda de rock
Engenheiros do Hawaii | is: banda de rock
Raimundos | is: banda de rock
Os Mutantes | is: banda de rock
Kid Abelha | is: banda de rock
RPM | is: banda de rock
Ultraje a Rigor | is: banda de rock
O Rappa | is: banda de rock
Los Hermanos | is: banda de rock
CPM 22 | is: banda de rock
NX Zero | is: banda de rock
Fresno | is: banda de rock
Restart | is: banda de rock
Detonautas | is: banda de rock
Pato Fu | is: banda de rock
Blitz | is: banda de rock
Secos e Molhados | is: banda de rock
Nação Zumbi | is: banda de rock
Planet Hemp | is: banda de rock
Sepultura | is: banda de metal
Angra | is: banda de metal
Roupa Nova | is: banda
Novos Baianos | is: banda
Tribalistas | is: banda
Racionais MC's, Racionais | is: banda
Natiruts | is: banda
Cidade Negra | is: banda
Banda Calypso, Calypso | is: banda
Olodum | is: banda
Balão Mágico, Turma do Balão Mágico | is: banda
Trem da Alegria | is: banda
Rouge | is: banda, girl band
KLB | is: banda, boy band
Melim | is: banda
Raça Negra | is: grupo de pagode
Só Pra Contrariar | is: grupo de pagode
Exaltasamba | is: grupo de pagode
Molejo | is: grupo de pagode
Sorriso Maroto | is: grupo de pagode
Fundo de Quintal | is: grupo de pagode
Demônios da Garoa | is: grupo de pagode
Menos É Mais | is: grupo de pagode
É o Tchan | is: banda de axé
Chiclete com Banana | is: banda de axé
Asa de Águia | is: banda de axé
Banda Eva | is: banda de axé
Timbalada | is: banda de axé
Calcinha Preta | is: banda de forró
Aviões do Forró | is: banda de forró
Falamansa | is: banda de forró
Barões da Pisadinha | is: banda de forró
Mastruz com Leite | is: banda de forró

# Gospel, brega and older voices
Fernandinho | is: cantor gospel, celebridade
Gabriela Rocha | is: cantor gospel, celebridade
Ana Paula Valadão | is: cantor gospel, celebridade
Priscilla Alcantara | is: cantor, apresentador, celebridade
Emílio Santiago | is: cantor, celebridade
Luiz Melodia | is: cantor, compositor, celebridade
Nana Caymmi | is: cantor, celebridade
Angela Maria | is: cantor, celebridade
Dalva de Oliveira | is: cantor, celebridade
Waldick Soriano | is: cantor, celebridade
Odair José | is: cantor, celebridade
Agnaldo Rayol | is: cantor, celebridade
Jerry Adriani | is: cantor, celebridade
Marina Lima | is: cantor, celebridade
Fernanda Abreu | is: cantor, celebridade
Paula Toller | is: cantor, celebridade
Toni Garrido | is: cantor, celebridade
Luiz Caldas | is: cantor, celebridade, cantor de axé
Durval Lelys | is: cantor, celebridade, cantor de axé
Xande de Pilares | is: cantor, sambista, celebridade, pagodeiro
Netinho de Paula | is: cantor, apresentador, celebridade, pagodeiro
Dona Onete | is: cantor, celebridade
