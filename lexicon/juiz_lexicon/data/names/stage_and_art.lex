format: 1
# Titles of plays, musicals, operas, ballets, concert music and works of art.

[names]
# Plays
Antônio e Cleópatra, Noite de Reis, A Comédia dos Erros, Medida por Medida, As Alegres Comadres de Windsor, Conto de Inverno, Tito Andrônico, Coriolano, Como Gostais, Édipo em Colono, Prometeu Acorrentado, As Bacantes
As Troianas, Oresteia, Ifigênia em Áulis, O Avarento, O Misantropo, Tartufo, O Burguês Fidalgo, Médico à Força, A Vida É Sonho, Arlequim Servidor de Dois Amos
Um Inimigo do Povo, Hedda Gabler, Peer Gynt, Senhorita Júlia, Tio Vânia, O Inspetor Geral, Pigmalião, A Importância de Ser Prudente, Seis Personagens à Procura de um Autor, A Casa de Bernarda Alba, Bodas de Sangue
Yerma, Mãe Coragem e Seus Filhos, A Ópera dos Três Vinténs, A Alma Boa de Setsuan, O Círculo de Giz Caucasiano, A Cantora Careca, Entre Quatro Paredes, A Visita da Velha Senhora, À Margem da Vida, Longa Jornada Noite Adentro, Ubu Rei, Equus
Os Monólogos da Vagina, Auto da Lusitânia, Frei Luís de Sousa, O Juiz de Paz na Roça, O Demônio Familiar, A Capital Federal, Boca de Ouro, Senhora dos Afogados, Perdoa-me por Me Traíres, Anjo Negro
Viúva porém Honesta, Valsa nº 6, A Farsa da Boa Preguiça, O Casamento Suspeitoso, Uma Mulher Vestida de Sol, O Santo Inquérito, O Berço do Herói, Arena Conta Zumbi, Rasga Coração, O Abajur Lilás, Calabar o Elogio da Traição, A Alma Imoral
Hermanoteu na Terra de Godah, Terça Insana, O Cavalinho Azul, A Menina e o Vento, Tribobó City
# Musicals, operas, ballets and concert music
Hello Dolly, Into the Woods, Dear Evan Hansen, The Book of Mormon, Kinky Boots, Hadestown, Avenida Q, O Despertar da Primavera, Rocky Horror Show, Godspell, Starlight Express, Riverdance
Blue Man Group, Disney on Ice, Holiday on Ice, Quidam, Varekai, La Gazza Ladra, La Cenerentola, Lucia di Lammermoor, Falstaff, Gianni Schicchi
Pagliacci, Lohengrin, Tannhäuser, Parsifal, O Ouro do Reno, O Crepúsculo dos Deuses, O Navio Fantasma, Os Mestres Cantores de Nuremberg, Fidelio, O Rapto do Serralho, Orfeu e Eurídice, Dido e Eneias
Os Contos de Hoffmann, Os Pescadores de Pérolas, A Viúva Alegre, O Cavaleiro da Rosa, Boris Godunov, Príncipe Igor, A Dama de Espadas, Wozzeck, Lo Schiavo, Il Guarany, La Sylphide, Les Sylphides
Paquita, Raymonda, La Fille Mal Gardée, Le Corsaire, Dança da Fada Açucarada, La Donna È Mobile, Va Pensiero, O Mio Babbino Caro, Casta Diva, Largo al Factotum, Una Furtiva Lagrima, Ária da Rainha da Noite
Marcha Triunfal, Marcha Radetzky, Abertura 1812, Aleluia de Händel, Ave Maria de Schubert, Ave Maria de Gounod, Ária na Corda Sol, O Cravo Bem Temperado, Variações Goldberg, A Arte da Fuga, Paixão segundo São Mateus
Música Aquática, Eine Kleine Nachtmusik, Sinfonia Heroica, Sinfonia Júpiter, Sonata Patética, Noturnos de Chopin, Valsa do Minuto, Rapsódia Húngara, Danças Húngaras, Valsa do Imperador, Contos dos Bosques de Viena
Quadros de uma Exposição, Uma Noite no Monte Calvo, Dança Macabra, Dança do Sabre, Gymnopédies, Concerto de Aranjuez, Adágio de Albinoni, Na Gruta do Rei da Montanha, Stabat Mater, Dies Irae, Panis Angelicus, Os Melhores do Mundo
Os Barbixas, Balé Kirov
# Paintings and sculptures
A Virgem dos Rochedos, A Adoração dos Magos, Madona Sistina, Vênus de Urbino, Alegoria da Primavera, A Vocação de São Mateus, Judite Decapitando Holofernes, O Enterro do Conde de Orgaz, Vênus ao Espelho, O Triunfo da Morte, Provérbios Holandeses
Retábulo de Ghent, Vista de Delft, O Retorno do Filho Pródigo, A Morte de Marat, A Morte de Sócrates, O Juramento dos Horácios, A Coroação de Napoleão, Napoleão Cruzando os Alpes, A Grande Odalisca, Três de Maio de 1808, A Maja Vestida
Caminhante sobre o Mar de Névoa, As Respigadoras, A Origem do Mundo, Ninfeias de Monet, O Baile no Moulin de la Galette, O Almoço dos Barqueiros, Um Bar no Folies-Bergère, Tarde de Domingo na Ilha de Grande Jatte, As Grandes Banhistas
Campo de Trigo com Corvos, Noite Estrelada sobre o Ródano, Retrato do Dr. Gachet, Autorretrato com a Orelha Enfaixada, Doze Girassóis numa Jarra, Retrato de Adele Bloch-Bauer, O Velho Guitarrista, Nu Descendo uma Escada, Broadway Boogie Woogie
O Filho do Homem, Isto Não É um Cachimbo, Relógios Derretidos, Girafa em Chamas, O Mundo de Christina, Díptico de Marilyn, O Veado Ferido, Autorretrato com Colar de Espinhos, A Mãe de Whistler, Trinta e Seis Vistas do Monte Fuji
O Quarto Estado, O Grito do Ipiranga, A Primeira Missa no Brasil, Tiradentes Esquartejado, A Redenção de Cam, O Último Tamoio, Morro da Favela, Carnaval em Madureira
Cinco Moças de Guaratinguetá, Navio de Emigrantes, Parangolés, Seja Marginal Seja Herói, Desvio para o Vermelho, Os Candangos, Profetas de Aleijadinho, Laocoonte e Seus Filhos, Apolo de Belvedere, Apolo e Dafne, O Rapto de Proserpina, O Rapto das Sabinas
Cristo Velado, As Três Graças, Doríforo, Augusto de Prima Porta, Máscara de Tutancâmon, Máscara de Agamenon, Mármores de Elgin, A Porta do Inferno, Os Burgueses de Calais, A Pequena Bailarina de 14 Anos, Formas Únicas de Continuidade no Espaço
Cloud Gate, Touro de Wall Street, Mãe Migrante, Menina Afegã, Guerrilheiro Heroico, Almoço no Topo de um Arranha-Céu
