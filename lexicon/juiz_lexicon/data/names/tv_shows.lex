format: 1
# TV shows and their segments, YouTube channels and podcasts.

[names]
# Variety and game shows
Discoteca do Chacrinha, Buzina do Chacrinha, Clube do Bolinha, Almoço com as Estrelas, Programa Flávio Cavalcanti, Um Instante Maestro, O Céu É o Limite, Faustão na Band, Sabadão Sertanejo, Sabadão com Celso Portiolli, Sabadou com Virginia
Domingo Show, Domingo da Gente, O Melhor do Brasil, Programa da Sabrina, Programa da Maisa, Programa da Eliana, Melhor da Noite, Sabadaço, Boa Noite Brasil, Domingo Milionário, Em Nome do Amor
Beija Sapo, Vai Dar Namoro, Rola ou Enrola, Topa ou Não Topa, Pra Ganhar É Só Rodar, Roda a Roda Jequiti, Nada Além de 1 Minuto, Um contra Cem, Family Feud, Cidade contra Cidade
Gente que Brilha, Rei Majestade, Jogo das Três Pistas, Não Erre a Letra, Mega Senha, O Último Passageiro, Quem Fica em Pé, Acerte ou Caia, Pipoca da Ivete, Amor e Sexo, Os Melhores Anos das Nossas Vidas
Gente Inocente, Xuxa Hits, TV Xuxa, Paradão da Xuxa, Superpositivo, Programa H, Zig Zag Arena, Máquina da Fama, Perrengue na Band, João Kléber Show, Você na TV
Eu Vi na TV, Gol Show
# Segments
Show dos Famosos, Batalha do Lip Sync, Circo do Faustão, Dança no Gelo, Ponte do Rio que Cai, Sexolândia, Pizza do Faustão, Troféu Mário Lago, Caminhão do Faustão, Pegadinha do Mallandro, Porta dos Desesperados
Câmeras Escondidas, Gugu na Minha Casa, Comprar É Bom Levar É Melhor, Para Quem Você Tira o Chapéu, Boteco do Ratinho, Jornal Rational, Dança Gatinho, Arruma Meu Marido
Caldeirola, Isso a Globo Não Mostra, Falha Nossa, Detetive Virtual, Cadê o Dinheiro que Tava Aqui, Bola Cheia e Bola Murcha, Gols do Fantástico, Show da Vida, Garota do Fantástico, Sandálias da Humildade
Vô Num Vô, Dança do Siri, Afogando o Ganso, Proteste Já, Hora da Venenosa, Patrulha do Consumidor, Piores Clipes do Mundo, Plantão da Globo, Big Fone, Castigo do Monstro
Jogo da Discórdia, Sincerão, Casa de Vidro, Prova Bate e Volta, Prova do Fazendeiro, Paredão Falso, Rede BBB, Snatch Game, Carpool Karaoke, Metrô Zorra Brasil, Tela Class
Que Marravilha
# Humour
Balança Mas Não Cai, Faça Humor Não Faça Guerra, Satiricom, Planeta dos Homens, Chico Anysio Show, Chico Total, Estados Anysios de Chico City, Veja o Gordo, Praça da Alegria, Escolinha do Golias, Escolinha do Gugu, Uma Escolinha Muito Louca
Casseta e Planeta Urgente, Dóris para Maiores, Brasil Legal, Os Caras de Pau, Aventuras do Didi, Show do Tom, Comédia MTV, Furo MTV, Rockgol, É Tudo Improviso
A Culpa É do Cabral, Prêmio Multishow de Humor, Ferdinando Show, Greg News, Adnight, Tá no Ar a TV na TV, Dedé e o Comando Maluco, Sobrinhos do Ataíde, Programa Pânico, LOL Se Rir Já Era
Falha de Cobertura, Larica Total, Último Programa do Mundo, Cabaré do Barata
# Talk, magazine and daytime
Agora É Tarde, Programa do Porchat, Luciana by Night, Marília Gabriela Entrevista, Sem Censura, Papo de Segunda, Manhattan Connection, Canal Livre, Café Filosófico, Encontro com Patrícia Poeta, Note e Anote
TV Mulher, A Tarde É Sua, Manhã Maior, Revista da Cidade, Programa Amaury Jr., Programa Márcia, Geraldo Brasil, Ratinho Livre, Leão Livre
Tempero de Família, Bela Cozinha, Cozinha Maravilhosa da Ofélia, Santa Ajuda, Chegadas e Partidas, Superbonita, Pedro pelo Mundo, O Mundo Segundo os Brasileiros, Brasil Visto de Cima, Terra da Gente
Globo Ciência, Globo Ecologia, Globo Universidade, Telecurso, Nossa Língua Portuguesa, Um Pé de Quê, Siga Bem Caminhoneiro, Show da Fé, The Love School, Shop Tour, Medalhão Persa
The Tonight Show, The Late Show, The Ellen DeGeneres Show, The Oprah Winfrey Show, The Daily Show, Last Week Tonight
# News
Hora Um, Bom Dia São Paulo, Bom Dia Rio, SPTV, RJTV, MGTV, DFTV, Jornal do Almoço, Jornal das Dez, Estúdio i
GloboNews em Pauta, Conexão GloboNews, Central das Eleições, Jornal do SBT, TJ Brasil, Primeiro Impacto, SBT Repórter, Jornal da Manchete, Documento Especial, Jornal da Noite, Bora Brasil
RedeTV News, Alerta Nacional, Jornal da Gazeta, Repórter Brasil, Câmera Record, Repórter Record, Repórter Cidadão, Polícia 24h, Os Pingos nos Is
Jornal da Manhã, Observatório da Imprensa, Caminhos da Reportagem, O Povo na TV, Por Toda Minha Vida, Linha Direta Justiça, Amaral Netto o Repórter
# Sport
Jogo Aberto, Terceiro Tempo, Cartão Verde, Show do Esporte, Band Esporte Clube, Redação SporTV, Seleção SporTV, Boleiragem, Arena SBT, SportsCenter
Resenha ESPN, Esporte Fantástico, Central da Copa, Gigantes do Ringue, Telecatch, Canal 100, SmackDown
# Music and film slots
Sr. Brasil, Galpão Crioulo, O Fino da Bossa, Chico e Caetano, Acústico MTV, Luau MTV, MTV ao Vivo, Top 20 Brasil, Yo MTV, Fúria Metal, Gordo a Go-Go, Covernation
Video Music Brasil, TVZ, Música Boa ao Vivo, Clip Trip, Roberto Carlos Especial, Tiny Desk, MTV Unplugged, Intercine, Sessão de Sábado, Sessão de Gala
Sessão Aventura, Sessão Comédia, Campeões de Bilheteria, Tela de Sucessos, Cine Espetacular, Sessão das Dez, Cine Band Privé, Cine Privé, Cine Trash, Cine Maior
Cine Aventura, Super Tela, Tela Máxima, Caso Verdade, Terça Nobre, Brava Gente
# Children's shows
Show Maravilha, Oradukapeta, Casa da Angélica, Angel Mix, Eliana e Alegria, Eliana e Cia, Xuxa no Mundo da Imaginação, TV Fofão, Programa do Bozo, Sessão Desenho, Festolândia
Disney Cruj, TV Cruj, Carrossel Animado, Mundo Disney, Band Kids, TV Kids, Dudalegria, Lupu Limpim Claplá Topô, ZYB Bom, Quintal da Cultura, Capitão Aza
Turma do Lambe-Lambe, Globinho, Pirlimpimpim, Plunct Plact Zuuum, Agente G, Zapping Zone, Sesame Street, Clube do Mickey, Clube do Chaves
# Reality shows
A Grande Conquista, Ilha Record, Troca de Esposas, Troca de Família, O Aprendiz, Canta Comigo, Dancing Brasil, Top Chef, Made in Japão, Fazenda de Verão, Fábrica de Casamentos, Cozinha sob Pressão
BBQ Brasil, Júnior Bake Off, MasterChef Júnior, MasterChef Profissionais, MasterChef Brasil, Chef de Alto Nível, Dr. Hollywood, Busão do Brasil, Ilhados com a Sogra, Túnel do Amor, Ilha da Tentação
Rio Shore, Acapulco Shore, Geordie Shore, Are You the One, Pimp My Ride, Teen Mom, The Osbournes, The Simple Life, The Kardashians, The Real Housewives
The Bachelor, Love Island, Love Is Blind, The Amazing Race, America's Got Talent, Britain's Got Talent, America's Next Top Model, Project Runway, Dancing with the Stars, Dance Moms, Drag Race Brasil, Corrida das Blogueiras
Caravana das Drags, 90 Dias para Casar, Dra. Sandra Lee, Sunset Milha de Ouro, Extreme Makeover, Ame-a ou Deixe-a, Batalha dos Confeiteiros
Iron Chef, Chef's Table, Kitchen Nightmares, Guerra dos Cupcakes, Man vs. Food, Amor no Espectro, Solteiros Ilhados e Desesperados, A Batalha dos 100, Ultimate Beastmaster, American Ninja Warrior, Fear Factor, Wheel of Fortune
Miami Ink, Ink Master
# Factual
Desafio em Dose Dupla, Febre do Ouro, Desafio sob Fogo, Caçadores de Relíquias, Overhaulin', American Chopper, Joias sobre Rodas, Monstros do Rio, Caçador de Crocodilos, Meu Gato Endiabrado
Mayday Desastres Aéreos, Truques da Mente, Mil Formas de Morrer, Medical Detectives, Caminhando com Dinossauros, Acredite se Quiser, Drive to Survive, Dirigir para Viver, The Grand Tour, Caminhoneiros do Gelo
A Maldição de Oak Island, Shark Week
# YouTube channels
Nerdologia, Canal Nostalgia, Você Sabia, Fatos Desconhecidos, Ciência Todo Dia, Canal do Pirula, Space Today, Física Total, Biologia Total, Buenas Ideias
Meteoro Brasil, Spotniks, Tempero Drag, Me Poupe, O Primo Rico, Nunca Vi 1 Cientista, Mimimídias, Parafernalha, Galo Frito, Canal Canalha, Desimpedidos
Barbixas, 5inco Minutos, Desce a Letra, Coisa de Nerd, NerdOffice, Ei Nerd, Super Oito
Pipoca e Nanquim, TV Quase, JoutJout Prazer, DiaTV, De Frente com Blogueirinha, Irmãos Neto, Luccas Toon
Planeta das Gêmeas, Bel para Meninas, TazerCraft, Gameplayrj, Canal KondZilla, GR6 Explode, Castro Brothers, UTC Não Pode Rir
Fila de Piadas, Ana Maria Brogui, Tastemade, Panelaterapia, Cansei de Ser Chef, Aviões e Músicas
Galãs Feios, Kurzgesagt, Veritasium, Vsauce, TED Talks, Dude Perfect, T-Series, Hot Ones, 5-Minute Crafts
Tapa na Pantera, Girls in the House, Disk Duny, Ordem Paranormal, QSMP
# Podcasts
Podpah, Flow Podcast, NerdCast, Inteligência Ltda., PodDelas, Vênus Podcast, Ticaracaticast, Não Inviabilize, Foro de Teresina, Medo e Delírio em Brasília, Xadrez Verbal, Braincast
Projeto Humanos, A Mulher da Casa Abandonada, Praia dos Ossos, Rádio Novelo, Rádio Novelo Apresenta, Projeto Querino, Um Milkshake Chamado Wanda, É Nóia Minha, Gostosas Também Choram, Bom Dia Obvious, Quem Pode Pod
PrimoCast, Jota Jota Podcast, Ciência sem Fim, Naruhodo, SciCast, Dragões de Garagem, História em Meia Hora, RapaduraCast, Matando Robôs Gigantes, 99Vidas, Não Ouvo, Mundo Freak
Charla Podcast, Flow Sport Club, Quinta Misteriosa, Café com Crime, Hipsters Ponto Tech, Café Brasil, Petit Journal, The Joe Rogan Experience
# Other titles
Aqui Agora, Programa Livre, Fala que Eu Te Escuto
