format: 1
# Brazilian singers, composers, duos and bands.

[individuo]

# MPB, samba and bossa nova
Roberto Carlos, Rei Roberto Carlos, Roberto Carlos Braga | is: cantor, compositor
Erasmo Carlos, Tremendão | is: cantor, compositor
Caetano Veloso, Caetano | is: cantor, compositor
Gilberto Gil, Gil | is: cantor, compositor
Chico Buarque, Chico Buarque de Hollanda | is: cantor, compositor, escritor | fam: buarquiano
Tom Jobim, Antônio Carlos Jobim, Jobim | is: cantor, compositor, maestro, pianista | fam: jobiniano
Vinicius de Moraes, Vinicius, Poetinha | is: cantor, compositor, poeta, diplomata
João Gilberto | is: cantor, compositor, violonista
Milton Nascimento, Bituca | is: cantor, compositor
Djavan | is: cantor, compositor
Tim Maia, Sebastião Rodrigues Maia | is: cantor, compositor
Jorge Ben Jor, Jorge Ben, Jorge Benjor | is: cantor, compositor
Raul Seixas, Raulzito, Maluco Beleza, Raul | is: cantor, compositor, roqueiro
Rita Lee, Rainha do Rock | is: cantor, compositor, roqueiro
Cazuza, Agenor de Miranda Araújo Neto | is: cantor, compositor, roqueiro
Renato Russo | is: cantor, compositor, roqueiro
Luiz Gonzaga, Gonzagão, Rei do Baião, Luís Gonzaga | is: cantor, compositor, sanfoneiro
Gonzaguinha | is: cantor, compositor
Dominguinhos | is: cantor, compositor, sanfoneiro
Alceu Valença | is: cantor, compositor
Zé Ramalho | is: cantor, compositor
Fagner, Raimundo Fagner | is: cantor, compositor
Belchior | is: cantor, compositor
Geraldo Azevedo | is: cantor, compositor
Geraldo Vandré | is: cantor, compositor
Jackson do Pandeiro | is: cantor, compositor
Dorival Caymmi, Caymmi | is: cantor, compositor
Toquinho | is: cantor, compositor, violonista
Ivan Lins | is: cantor, compositor
João Bosco | is: cantor, compositor
Lenine | is: cantor, compositor
Zeca Baleiro | is: cantor, compositor
Chico César | is: cantor, compositor
Chico Science | is: cantor, compositor
Tom Zé | is: cantor, compositor
Moraes Moreira | is: cantor, compositor
Carlinhos Brown | is: cantor, compositor, percussionista
Arnaldo Antunes | is: cantor, compositor
Nando Reis | is: cantor, compositor
Lulu Santos | is: cantor, compositor
Guilherme Arantes | is: cantor, compositor
Oswaldo Montenegro | is: cantor, compositor
Seu Jorge | is: cantor, compositor, ator
Ed Motta | is: cantor, compositor
Marisa Monte | is: cantor, compositor
Adriana Calcanhotto, Adriana Partimpim | is: cantor, compositor
Ana Carolina | is: cantor, compositor
Almir Sater | is: cantor, compositor, ator
Renato Teixeira | is: cantor, compositor
Jorge Vercillo | is: cantor, compositor
Tiago Iorc | is: cantor, compositor
Marília Mendonça, Rainha da Sofrência | is: cantor, compositor
Cartola | is: sambista, cantor, compositor
Noel Rosa | is: sambista, cantor, compositor
Adoniran Barbosa, Adoniran | is: sambista, cantor, compositor
Zeca Pagodinho | is: sambista, cantor, compositor
Martinho da Vila | is: sambista, cantor, compositor
Paulinho da Viola | is: sambista, cantor, compositor
Arlindo Cruz | is: sambista, cantor, compositor
Jorge Aragão | is: sambista, cantor, compositor
Bezerra da Silva | is: sambista, cantor, compositor
Dona Ivone Lara | is: sambista, cantor, compositor
Leci Brandão | is: sambista, cantor, compositor
Diogo Nogueira | is: sambista, cantor, compositor
Dudu Nobre | is: sambista, cantor, compositor
Elis Regina, Elis, Pimentinha | is: cantor
Gal Costa, Gal | is: cantor
Maria Bethânia, Bethânia | is: cantor
Carmen Miranda, Pequena Notável | is: cantor, ator
Ney Matogrosso | is: cantor
Elza Soares | is: cantor
Alcione, Marrom | is: cantor, sambista
Beth Carvalho | is: cantor, sambista
Clara Nunes | is: cantor, sambista
Neguinho da Beija-Flor | is: cantor, sambista
Nara Leão | is: cantor
Maysa | is: cantor
Elba Ramalho | is: cantor
Fafá de Belém | is: cantor
Simone | is: cantor
Cássia Eller | is: cantor, roqueiro
Zélia Duncan | is: cantor
Maria Rita | is: cantor
Maria Gadú | is: cantor
Vanessa da Mata | is: cantor
Sandra de Sá | is: cantor
Baby do Brasil, Baby Consuelo | is: cantor
Wanderléa | is: cantor
Ronnie Von | is: cantor
Jair Rodrigues | is: cantor
Wilson Simonal, Simonal | is: cantor
Cauby Peixoto, Cauby | is: cantor
Nelson Gonçalves | is: cantor
Agnaldo Timóteo | is: cantor
Reginaldo Rossi, Rei do Brega | is: cantor
Amado Batista | is: cantor
Sidney Magal, Magal | is: cantor
Wando | is: cantor
Fábio Jr., Fábio Júnior | is: cantor, ator
Gretchen, Rainha do Rebolado | is: cantor
Preta Gil | is: cantor

# Pop, axé and forró
Anitta, Larissa de Macedo Machado | is: cantor, funkeiro
Ivete Sangalo, Ivete, Veveta | is: cantor
Claudia Leitte | is: cantor
Daniela Mercury | is: cantor
Margareth Menezes | is: cantor
Bell Marques | is: cantor
Léo Santana | is: cantor
Xanddy | is: cantor
Carlinhos de Jesus | is: dançarino, coreógrafo
Ana Botafogo | is: bailarino
Carla Perez | is: dançarino
Scheila Carvalho | is: dançarino
Sandy, Sandy Leah | is: cantor
Junior Lima | is: cantor, músico
Ludmilla | is: cantor, funkeiro
Pabllo Vittar, Pabllo | is: cantor, drag queen
Gloria Groove | is: cantor, drag queen
Luísa Sonza | is: cantor
Iza | is: cantor
Jão | is: cantor
Liniker | is: cantor
Marina Sena | is: cantor
Manu Gavassi | is: cantor
Kelly Key | is: cantor
Wanessa Camargo, Wanessa | is: cantor
Latino | is: cantor
Joelma | is: cantor
Gaby Amarantos | is: cantor
Wesley Safadão, Safadão | is: cantor
João Gomes | is: cantor
Xand Avião | is: cantor
Solange Almeida | is: cantor
Frank Aguiar | is: cantor
Thiaguinho | is: cantor
Péricles (cantor) | is: cantor
Belo | is: cantor
Alexandre Pires | is: cantor
Ferrugem | is: cantor
Mumuzinho | is: cantor
Dilsinho | is: cantor
Aline Barros | is: cantor
Padre Marcelo Rossi, Padre Marcelo, Marcelo Rossi | is: cantor, padre
Padre Fábio de Melo, Fábio de Melo | is: cantor, padre
Pitty | is: cantor, roqueiro
Chorão | is: cantor, roqueiro
Lobão | is: cantor, roqueiro
Supla | is: cantor, roqueiro
Frejat | is: cantor, roqueiro
Dinho Ouro Preto | is: cantor, roqueiro
Herbert Vianna | is: cantor, roqueiro
Samuel Rosa | is: cantor, roqueiro
Paulo Ricardo | is: cantor, roqueiro

# Sertanejo
Luan Santana | is: cantor sertanejo
Gusttavo Lima, Gustavo Lima | is: cantor sertanejo
Michel Teló, Teló | is: cantor sertanejo
Leonardo | is: cantor sertanejo
Daniel (cantor) | is: cantor sertanejo
Zezé Di Camargo, Zezé | is: cantor sertanejo
Chitãozinho | is: cantor sertanejo
Xororó | is: cantor sertanejo
Sérgio Reis | is: cantor sertanejo
Paula Fernandes | is: cantor sertanejo
Roberta Miranda | is: cantor sertanejo
Ana Castela, Boiadeira | is: cantor sertanejo
Simone Mendes | is: cantor sertanejo
Cristiano Araújo | is: cantor sertanejo
Lucas Lucco | is: cantor sertanejo
Eduardo Costa | is: cantor sertanejo
Zé Felipe | is: cantor sertanejo
Naiara Azevedo | is: cantor sertanejo
Inezita Barroso | is: cantor sertanejo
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
Tião Carreiro e Pardinho | is: dupla sertaneja
Sandy e Junior | is: dupla, grupo musical
Claudinho e Buchecha | is: dupla, grupo musical
Anavitória | is: dupla, grupo musical

# Rap and funk
Emicida | is: rapper
Mano Brown | is: rapper
Criolo | is: rapper
Marcelo D2 | is: rapper
Gabriel o Pensador, Gabriel Pensador | is: rapper
Projota | is: rapper
Djonga | is: rapper
Matuê | is: rapper
Sabotage | is: rapper
Karol Conká | is: rapper
MV Bill | is: rapper
Xamã (rapper) | is: rapper
Kevinho, MC Kevinho | is: funkeiro, cantor
Mr. Catra, Catra | is: funkeiro, cantor
Valesca Popozuda, Valesca | is: funkeiro, cantor
MC Guimê | is: funkeiro, cantor
MC Cabelinho | is: funkeiro, cantor
Jojo Todynho | is: funkeiro, cantor
Tati Quebra Barraco | is: funkeiro, cantor
Lexa | is: funkeiro, cantor
Naldo Benny, Naldo | is: funkeiro, cantor

# Instrumentalists
Villa-Lobos, Heitor Villa-Lobos | is: compositor, músico, maestro
Carlos Gomes | is: compositor, músico, maestro
Chiquinha Gonzaga | is: compositor, músico, maestro, pianista
Pixinguinha | is: compositor, músico
Ary Barroso | is: compositor, músico
Hermeto Pascoal | is: compositor, músico
Baden Powell | is: compositor, músico, violonista
Sivuca | is: compositor, músico, sanfoneiro
João Carlos Martins | is: maestro, pianista
Nelson Freire | is: pianista
Chimbinha, Ximbinha | is: guitarrista
Alok | is: DJ
Vintage Culture | is: DJ
Pedro Sampaio | is: DJ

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
Rouge | is: banda, boy band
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
