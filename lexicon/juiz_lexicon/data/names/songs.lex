format: 1
# Titles of songs and albums.

[names]
# Bossa nova
Só Danço Samba, Água de Beber, Ela É Carioca, Se Todos Fossem Iguais a Você, Retrato em Branco e Preto, Eu Não Existo sem Você, O Amor em Paz, Inútil Paisagem, Chovendo na Roseira, Estrada do Sol, Este Seu Olhar, Brigas Nunca Mais
O Morro Não Tem Vez, Manhã de Carnaval, Samba de Orfeu, Samba em Prelúdio, Onde Anda Você, Regra Três, A Tonga da Mironga do Kabuletê, Carta ao Tom, Lobo Bobo, Influência do Jazz, Bim Bom
Doralice, Rosa Morena, Samba da Minha Terra, Saudade da Bahia, É Doce Morrer no Mar, Modinha para Gabriela, Oração de Mãe Menininha, Só Louco, Na Baixa do Sapateiro, No Tabuleiro da Baiana, Isto Aqui o que É, Eu e a Brisa
Balanço Zona Sul, Garoto de Aluguel, Tereza da Praia, Canção do Amor Demais, Pra Machucar Meu Coração, Marcha da Quarta-Feira de Cinzas
# MPB
O que Será, Olhos nos Olhos, Meu Guri, Quem Te Viu Quem Te Vê, Com Açúcar com Afeto, Samba do Grande Amor, Trocando em Miúdos, Futuros Amantes, Paratodos, Homenagem ao Malandro, Pedro Pedreiro
Samba e Amor, Atrás da Porta, Ciranda da Bailarina, História de uma Gata, Jorge Maravilha, Podres Poderes, Vaca Profana, Você Não Me Ensinou a Te Esquecer
É Proibido Proibir, Atrás do Trio Elétrico, London London, Desde que o Samba É Samba, Reconvexo, Meia-Lua Inteira, Trem das Cores, Rapte-me Camaleoa, Divino Maravilhoso
Soy Loco por Ti América, A Luz de Tieta, Chuva Suor e Cerveja, Como Dois e Dois, Dom de Iludir, Eclipse Oculto, Refazenda, Refavela, Se Eu Quiser Falar com Deus, Não Chore Mais, Tempo Rei, Back in Bahia
Geleia Geral, Parabolicamará, Lamento Sertanejo, Nos Barracos da Cidade, Punk da Periferia, Super-Homem a Canção, Bat Macumba, Filhos de Gandhi, Encontros e Despedidas, Fé Cega Faca Amolada, Paula e Bebeto, Ponta de Areia
Para Lennon e McCartney, O Trem Azul, Paisagem da Janela, Tudo que Você Podia Ser, Quem Sabe Isso Quer Dizer Amor, Amor de Índio, Sol de Primavera, Todo Azul do Mar, Linda Juventude, Planeta Sonho
Um Amor Puro, Chove Chuva, Balança Pema, Por Causa de Você Menina, Ive Brussel, Jorge da Capadócia, Umbabarauma, Take It Easy My Brother Charles, Cadê Tereza, Bebete Vãobora, A Banda do Zé Pretinho, Me Dê Motivo
Um Dia de Domingo, Acenda o Farol, Imunização Racional, Coroné Antônio Bento, O Caminho do Bem, Casa no Campo, Upa Neguinho, Kid Cavaquinho, De Frente pro Crime, Sujeito de Sorte, A Palo Seco, Divina Comédia Humana
Galos Noites e Quintais, Comentário a Respeito de John, Vila do Sossego, Mistérios da Meia-Noite, Entre a Serpente e a Estrela, A Terceira Lâmina, Dona da Minha Cabeça, Coração Bobo, Como Dois Animais
Pelas Ruas que Andei, Cabecinha no Ombro, Começaria Tudo Outra Vez, Comportamento Geral, Grito de Alerta, Guerreiro Menino, Bandeira do Divino, Vapor Barato, Estácio Holly Estácio, O Vira
Flores Astrais, Primavera nos Dentes, O Patrão Nosso de Cada Dia, Mistério do Planeta, Besta É Tu, Tinindo Trincando, Swing de Campo Grande, Dê um Rolê, Lá Vem o Brasil Descendo a Ladeira, Sem Pecado e sem Juízo, Todo Dia Era Dia de Índio
Bem que Se Quis, Segue o Seco, Depois do Prazer, Infinito Particular, Devolva-me, Esquadros, Quem de Nós Dois, Encostar na Tua, Pra Rua Me Levar
Não Me Deixe Só, Dona Cila, Samba do Approach, Hoje Eu Quero Sair Só, Jack Soul Brasileiro, Leão do Norte, Burguesinha, Mina do Condomínio, Amiga da Minha Mulher, Carolina Carol Bela, Que Nem Maré, Ela Une Todas as Coisas
Lua e Flor, Bandolins, Meu Mundo e Nada Mais, Cheia de Charme, Um Dia um Adeus, Casinha Branca, As Dores do Mundo, A Lua e Eu, Olhos Coloridos, Retratos e Canções, Bye Bye Tristeza
Nem Vem que Não Tem, Mamãe Passou Açúcar em Mim, Ponteio, Viola Enluarada, Mulher do Fim do Mundo, Maria da Vila Matilde, Meu Mundo Caiu, A Noite do Meu Bem, Naquela Mesa
Ave Maria no Morro, Lábios que Beijei, Coração Materno, Fica Comigo Esta Noite, Cantoras do Rádio, Disseram que Voltei Americanizada, Pra Você Gostar de Mim, Chica Chica Boom Chic, Porto Solidão, Coração Pirata, Seguindo no Trem Azul
A Força do Amor, Os Corações Não São Iguais, Noite do Prazer, Amei Te Ver, Pra Você Guardei o Amor, Por Onde Andei, O Segundo Sol, Luz dos Olhos, Sonho de Ícaro, Deu pra Ti
Céu Sol Sul Terra e Cor, Gaúcho de Passo Fundo, Do Fundo da Grota
# Jovem Guarda, romantic and brega
Quero que Vá Tudo pro Inferno, Eu Sou Terrível, Parei na Contramão, É Proibido Fumar, Namoradinha de um Amigo Meu, Eu Te Darei o Céu, Meu Querido Meu Velho Meu Amigo, Ilegal Imoral ou Engorda, Todos Estão Surdos, Um Milhão de Amigos, O Côncavo e o Convexo
Mulher de 40, Negro Gato, Sentado à Beira do Caminho, Gatinha Manhosa, Vem Quente que Eu Estou Fervendo, Pega na Mentira, Mesmo que Seja Eu, Pare o Casamento, Coração de Papel, Era um Garoto que como Eu Amava os Beatles e os Rolling Stones
Me Chama que Eu Vou, Se Te Agarro com Outro Te Mato, Em Plena Lua de Mel, Mon Amour Meu Bem Ma Femme, Tortura de Amor, Pare de Tomar a Pílula, Eu Vou Tirar Você Desse Lugar, Secretária da Beira do Cais, Você Não Vale Nada, Freak Le Boom Boom, Melô do Piripipi
Caça e Caçador, O Amor e o Poder, Aguenta Coração, Tô Fazendo Falta, Dançando Lambada, Tô Nem Aí, Sonhos de um Palhaço, Chora Coração, Eu Nunca Mais Vou Te Esquecer, Impossível Acreditar que Perdi Você
# Samba and pagode
Com que Roupa, Palpite Infeliz, Feitio de Oração, Pelo Telefone, Se Você Jurar, O Sol Nascerá, Corra e Olhe o Céu, O Inverno do Meu Tempo, A Flor e o Espinho
A Voz do Morro, Diz que Fui por Aí, Despejo na Favela, Bom Dia Tristeza, Coração Leviano, Dança da Solidão, Casa de Bamba, Devagar Devagarinho, Madalena do Jucu, O Pequeno Burguês
Aquarela Brasileira, Liberdade Liberdade Abre as Asas sobre Nós, Peguei um Ita no Norte, Bum Bum Paticumbum Prugurundum, Kizomba Festa da Raça, Festa para um Rei Negro, Ratos e Urubus Larguem Minha Fantasia, História pra Ninar Gente Grande, Exaltação à Mangueira, Portela na Avenida, O Mar Serenou, A Deusa dos Orixás
Ê Baiana, Sorriso Negro, Andança, 1800 Colinas, Água de Chuva no Mar, Você Me Vira a Cabeça, Estranha Loucura, Gostoso Veneno, Faz uma Loucura por Mim, Judia de Mim, Vai Vadiar
Coração em Desalinho, Quando a Gira Girou, Seu Balancê, Bagaço da Laranja, Posso Até Me Apaixonar, Quintal do Céu, Ainda É Tempo pra Ser Feliz, Coisa de Pele, Eu e Você Sempre, Enredo do Meu Samba, Moleque Atrevido, A Batucada dos Nossos Tantãs
Do Fundo do Nosso Quintal, Insensato Destino, Malandro É Malandro e Mané É Mané, Defunto Caguete, Sequestraram Minha Sogra, Candidato Caô Caô, Meu Amigo Charlie Brown, Você Abusou, Tristeza Pé no Chão, Na Cadência do Samba
Falsa Baiana, Leva Meu Samba, Atire a Primeira Pedra, Lata d'Água, Barracão de Zinco, Se Acaso Você Chegasse, Me Leva Junto com Você, Jeito Felino, Que Se Chama Amor, Essa Tal Liberdade, Sai da Minha Aba, Me Apaixonei pela Pessoa Errada
Tá Vendo Aquela Lua, Livre pra Voar, Fugidinha, Samba Rock do Molejão, Agamamou, Recado à Minha Amada, Inaraí, Cohab City, Beijo Geladinho, Farol das Estrelas, Derê, Assim Você Mata o Papai
Futuro Prometido, Deixa Acontecer, Coração Radiante, Tá Escrito, Grades do Coração, Caraca Muleke, Ousadia e Alegria, Até que Durou, Pirata e Tesouro, Lapada Dela, Eu Mereço Ser Feliz
Pagode em Brasília, Noites Cariocas, Pedacinhos do Céu, Apanhei-te Cavaquinho, Corta-Jaca, Flor Amorosa, Urubu Malandro, Lua Branca
# Sertanejo
Chico Mulato, Moreninha Linda, Boi Soberano, Mágoa de Boiadeiro, Caboclo na Cidade, Franguinho na Panela, Meu Reino Encantado, Moda da Pinga, Marvada Pinga, Lampião de Gás, Trem do Pantanal, Um Violeiro Toca
Comitiva Esperança, Amanheceu Peguei a Viola, Beijinho Doce, Sessenta Dias Apaixonado, Vontade Dividida, Som de Cristal, Se Deus Me Ouvisse, Brincar de Ser Feliz, Página de Amigos, Bailão de Peão, Coração Sertanejo
Deixei de Ser Cowboy por Ela, Desculpe mas Eu Vou Chorar, Cumade e Cumpade, Mexe Mexe, Paz na Cama, Coração Está em Pedaços, Dou a Vida por um Beijo, Flores em Vida, Mexe que É Bom, Cada Volta É um Recomeço
Saudade Bandida, Faz Mais uma Vez Comigo, Pra Não Pensar em Você, Adoro Amar Você, Eu Me Amarrei, Só Dá Você na Minha Vida, A Jiripoca Vai Piar, Choram as Rosas, Ligação Urbana, Te Amar Foi Ilusão, Nos Bares da Cidade, Na Sola da Bota
Peão Apaixonado, De São Paulo a Belém, Frio da Madrugada, Clima de Rodeio, Amigo Apaixonado, Deus e Eu no Sertão, Jeito de Mato, De Tanto Te Querer
Amo Noite e Dia, Os Anjos Cantam, Voa Beija-Flor, Até Você Voltar, Vidinha de Balada, Flor e o Beija-Flor, Notificação Preferida, Bebida na Ferida, Medo Bobo
No Dia do Seu Casamento, Eu Sei de Cor, Amante Não Tem Lar, Todo Mundo Vai Sofrer, Bem Pior que Eu, Alô Porteiro, Troca de Calçada, Esqueça-me Se For Capaz, Todo Mundo Menos Você, Meu Violão e o Nosso Cachorro
Quando o Mel É Bom, Erro Gostoso, Balada Boa, Gatinha Assanhada, Apelido Carinhoso, Zé da Recaída, Inventor dos Amores, Termina Comigo Antes, Amar Não É Pecado, Você Não Sabe o que É Amor, Sogrão Caprichou
Acordando o Prédio, Te Vivo, Quando a Bad Bater, Humilde Residência, Bará Berê, Maus Bocados, É com Ela que Eu Estou, Aquele 1%, Romântico Anônimo, O Nosso Santo Bateu, Te Assumi pro Brasil
Que Sorte a Nossa, Solteiro Forçado, Roça em Mim, Vai no Cavalinho, As Mina Pira, Vem Ni Mim Dodge Ram, Dona Maria, Haverá Sinais
# Forró, frevo and the North
A Volta da Asa Branca, A Triste Partida, Riacho do Navio, Numa Sala de Reboco, Paraíba Masculina, No Meu Pé de Serra, A Morte do Vaqueiro, Súplica Cearense, Forró no Escuro, São João na Roça, Noites Brasileiras
ABC do Sertão, Nem Se Despediu de Mim, Forró de Cabo a Rabo, A Feira de Caruaru, Último Pau de Arara, O Canto da Ema, Cantiga do Sapo, Forró em Limoeiro, Pisa na Fulô, Mulher Rendeira, Pedras que Cantam
Bate Coração, É Proibido Cochilar, Procurando Tu, Tareco e Mariola, Caboclo Sonhador, Rindo à Toa, Xote da Alegria, Colo de Menina, Meu Vaqueiro Meu Peão, Saga de um Vaqueiro
Planeta de Cores, Chupa que É de Uva, Beber Cair e Levantar, Ar Condicionado no 15, Vou Dar Virote, Meu Pedaço de Pecado, Tá Rocheda, Basta Você Me Ligar, Volta Bebê Volta Neném, Tem Cabaré Essa Noite
Coração Cachorro, Dançando Calypso, Isso É Calypso, Ex Mai Love, Xirley, No Meio do Pitiú, Jamburana, Sinhá Pureza, Voltei Recife, Hino do Elefante, Madeira que Cupim Não Rói, Evocação nº 1
Me Segura Senão Eu Caio, Chegou a Hora da Fogueira, Sonho de Papel, Pedro Antônio e João, Isto É Lá com Santo Antônio, O Sanfoneiro Só Tocava Isso, Porque Homem Não Chora, Mata o Véio
# Axé and Carnival
Protesto Olodum, Avisa Lá, Swing da Cor, O Mais Belo dos Belos, Maimbê Dandá, Nobre Vagabundo, Ilê Pérola Negra, We Are the World of Carnaval, Chame Gente, Alô Paixão, Levada Louca
Quando a Chuva Passar, Se Eu Não Te Amasse Tanto Assim, Berimbau Metalizado, Acelera Aê, Flor do Reggae, Exttravasa, Insolação do Coração, Safado Cachorro Sem-Vergonha
Cara Caramba Sou Camaleão, Diga que Valeu, 100% Você, Chicleteiro Eu Chicleteira Ela, Dança do Vampiro, Quebra Aê, Milla, Toneladas de Desejo, Mimar Você, Margarida Perfumada
Dandalunda, Praieiro, Ara Ketu Bom Demais, A Nova Loira do Tchan, Tchan no Havaí, Dança do Põe Põe, Disque Tchan, Posturado e Calmo, Paredão Metralhadora
Onda Onda, Dança da Mãozinha, Nega do Cabelo Duro, Maria Sapatão, A Jardineira, As Pastorinhas, Índio Quer Apito, Pierrô Apaixonado, Touradas em Madri, Yes Nós Temos Bananas
Bloco do Prazer, Marcha da Cueca, Voa Canarinho
# Brazilian rock and pop
Ainda É Cedo, Quase sem Querer, Monte Castelo, O Teatro dos Vampiros, Metal contra as Nuvens, Vamos Fazer um Filme, Quando o Sol Bater na Janela do Teu Quarto, Hoje a Noite Não Tem Luar, Daniel na Cova dos Leões, Andrea Doria, Faz Parte do Meu Show
Maior Abandonado, Todo Amor que Houver Nessa Vida, Preciso Dizer que Te Amo, O Nosso Amor a Gente Inventa, Vida Louca Vida, Blues da Piedade, Puro Êxtase, O Poeta Está Vivo, Pense e Dance, Amor pra Recomeçar, Meu Erro, Aonde Quer que Eu Vá
Ela Disse Adeus, Lourinha Bombril, Melô do Marinheiro, Cuide Bem do Seu Amor, Tendo a Lua, Enquanto Houver Sol, Pra Dizer Adeus, Porque Eu Sei que É Amor, Os Cegos do Castelo, Não Vou Me Adaptar
AA UU, Música Urbana, Veraneio Vascaína, À Sua Maneira, Não Olhe pra Trás, Quatro Vezes Você, Pra Ser Sincero, Toda Forma de Poder, Somos Quem Podemos Ser, Eu que Não Amo Você
Revoluções por Minuto, Alvorada Voraz, A Cruz e a Espada, Rebelde sem Causa, Mim Quer Tocar, Geme Geme, Betty Frígida, Como Eu Quero, Lágrimas e Chuva, Grand' Hotel, Apenas Mais uma de Amor
O Último Romântico, Um Certo Alguém, De Repente Califórnia, Vida Bandida, Corações Psicodélicos, Envelheço na Cidade, Flores em Você, Dias de Luta, Núcleo Base, Até Quando Esperar, Eu Não Matei Joana d'Arc, Camila Camila
Vento Ventania, Carta aos Missionários, Pânico em SP, Papai Noel Velho Batuta, Amante Profissional, Fullgás, Uma Noite e Meia, Kátia Flávia, Agora Só Falta Você, Erva Venenosa, Jardins da Babilônia, Esse Tal de Roque Enrow
Nem Luxo Nem Lixo, Medo da Chuva, O Trem das 7, Rock das Aranhas, Capim Guiné, Como Vovó Já Dizia, Eu Também Vou Reclamar, Sapato 36, Meu Amigo Pedro, Tu És o MDC da Minha Vida, Pacato Cidadão, Ainda Gosto Dela
Acima do Sol, Balada do Amor Inabalável, Dias Melhores, Senhor do Tempo, Vícios e Virtudes, Pontes Indestrutíveis, O Coro Vai Comê, Rubão o Dono do Mundo
Minha Alma, Rodo Cotidiano, Lado B Lado A, Reza Vela, Todo Camburão Tem um Pouco de Navio Negreiro, O que Sobrou do Céu, Eu Quero Ver o Oco, Puteiro em João Pessoa, I Saw You Saying, Jumento Celestino
Uma Arlinda Mulher, Bois Don't Cry, Lá Vem o Alemão, Sábado de Sol, Cabeça de Bagre II, Na Sua Estante, Me Adora, Razões e Emoções, Um Minuto para o Fim do Mundo, Regina Let's Go
Não Sei Viver sem Ter Você, Quando o Sol Se For, Último Romance, Todo Carnaval Tem Seu Fim, Conversa de Botas Batidas, Canção pra Você Viver Mais, A Praieira, Manguetown, Rios Pontes e Overdrives
A Sombra da Maldade, Presente de um Beija-Flor, Sorri Sou Rei, Liberdade pra Dentro da Cabeça, Natiruts Reggae Power, Desenho de Deus, Dig-Dig-Joy, Quando Você Passa
Turu Turu, Olha o que o Amor Me Faz, Não Dá pra Resistir, Brilha la Luna, Um Anjo Veio Me Falar, A Dor Desse Amor, Heloísa Mexe a Cadeira, Garota Radical, Não Se Reprima
# Funk, rap and pop
Vida Loka, Jesus Chorou, Capítulo 4 Versículo 3, Homem na Estrada, Fim de Semana no Parque, Fórmula Mágica da Paz, A Vida É Desafio, Da Ponte pra Cá, Tô Ouvindo Alguém Me Chamar, Eu Sou 157, Rap É Compromisso, Subirusdoistiozin
Lôraburra, 2345meia78, Retrato de um Playboy, À Procura da Batida Perfeita, Mantenha o Respeito, Legalize Já, Ela Só Quer Paz, Muleque de Vila, Soldado do Morro, Poesia Acústica, Malvadão 3
Só Love, Rap do Salgueiro, Glamurosa, Já É Sensação, Ela Só Pensa em Beijar, Se Ela Dança Eu Danço, Tremendo Vacilão, Boladona, Atoladinha, Vai Lacraia, Som de Preto, Agora Eu Tô Solteira
Passinho do Volante, Amor de Chocolate, Tá Tranquilo Tá Favorável, Deu Onda, Olha a Explosão, Bumbum Granada, Que Tiro Foi Esse, Só Quer Vrau, Parado no Bailão, Oh Juliana, Desenrola Bate Joga de Ladin, Tubarão Te Amo
Vai Embrazando, Din Din Din, Favela Chegou, Socadona, Essa Mina É Louca, Meiga e Abusada, Girl from Rio, Movimento da Sanfoninha, Deixa Ele Sofrer
Amor de Que, Disk Me, Modo Turbo, Bumbum de Ouro, Hear Me Now, Por Supuesto, Várias Queixas, Zap Zum
# Gospel and Catholic songs
Sonda-me Usa-me, Ressuscita-me, Sabor de Mel, Deus Cuida de Mim, Deus de Promessas, Ninguém Explica Deus, Todavia Me Alegrarei, Bondade de Deus, Grandioso És Tu, Quão Grande É o Meu Deus
Águas Purificadoras, Nada Além do Sangue, Ousado Amor, Aquieta Minh'Alma, Com Muito Louvor, Deus do Impossível, Mais Perto Quero Estar, Alvo Mais que a Neve, Castelo Forte
Rude Cruz, Firme nas Promessas, Tu És Fiel Senhor, Vencendo Vem Jesus, Glória Glória Aleluia, Maravilhosa Graça, Como Zaqueu, Anjos de Deus, Oração de São Francisco, Um Coração para Amar, Amar como Jesus Amou
Mãezinha do Céu, Eu Navegarei, Tudo É do Pai, Ninguém Te Ama como Eu, Pelos Prados e Campinas, A Treze de Maio, Tão Sublime Sacramento, Pedro Tiago João no Barquinho, Três Palavrinhas, Homenzinho Torto
Harpa Cristã, Cantor Cristão
# Children's songs and themes
Brincar de Índio, Abecedário da Xuxa, Parabéns da Xuxa, Tchu Tchucão, Dança da Xuxa, Pinel por Você, Os Dedinhos, Amigos do Peito, A Galinha Magricela
Piuí Abacaxi, Comer Comer, Ratinho Tomando Banho, Sapo Jururu, Senhora Dona Sancha, Carneirinho Carneirão, Eu Sou Pobre Pobre Pobre, De Marré Deci
Onde Está a Margarida, Ai Bota Aqui o Seu Pezinho, Balaio Meu Bem Balaio, Sabiá Lá na Gaiola, O Meu Boi Morreu, Tutu Marambá, Dorme Neném, Na Loja do Mestre André, A Velha a Fiar, Motorista Olha o Poste, Coelhinho da Páscoa que Trazes pra Mim, O Trem Maluco
Mariana Conta Um, Upa Cavalinho, O Sítio do Seu Lobato, A Cobra Não Tem Pé, Se Você Está Contente, Bom Dia o Sol Já Nasceu Lá na Fazendinha, Ai Eu Entrei na Roda, Serra Serra Serrador, Hoje É Domingo Pede Cachimbo, Um Dois Feijão com Arroz, Somente o Necessário, Cores do Vento
Parte do Seu Mundo, Nesta Noite o Amor Chegou, O que Eu Quero Mais É Ser Rei, Você Quer Brincar na Neve, Lembre de Mim, No Meu Coração Você Vai Sempre Estar, Supercalifragilisticexpialidocious, Pegasus Fantasy, Sorriso Resplandecente
Cha-La Head-Cha-La, Que Bonita a Sua Roupa, Se Você É Jovem Ainda, Boa Noite Vizinhança, Marcas do que Se Foi, Natal Branco, Pinheirinhos de Alegria, Sino de Belém, Canção do Soldado
# International rock
Come Together, Eleanor Rigby, Strawberry Fields Forever, Lucy in the Sky with Diamonds, A Hard Day's Night, I Want to Hold Your Hand, She Loves You, Love Me Do, Can't Buy Me Love, Ob-La-Di Ob-La-Da, While My Guitar Gently Weeps, Don't Let Me Down
A Day in the Life, All My Loving, Live and Let Die, Give Peace a Chance, My Sweet Lord, Happy Xmas, I Can't Get No Satisfaction, Paint It Black, Sympathy for the Devil, Start Me Up, Gimme Shelter, Somebody to Love
Killer Queen, The Show Must Go On, Crazy Little Thing Called Love, Who Wants to Live Forever, A Kind of Magic, Comfortably Numb, Shine On You Crazy Diamond, Whole Lotta Love, Immigrant Song, Thunderstruck, You Shook Me All Night Long, Hells Bells
Paradise City, Don't Cry, You Give Love a Bad Name, It's My Life, Bed of Roses, Wanted Dead or Alive, I Don't Want to Miss a Thing, Dream On, Walk This Way, Come as You Are, Heart-Shaped Box, The Unforgiven
Fade to Black, For Whom the Bell Tolls, The Number of the Beast, Run to the Hills, The Trooper, Wasted Years, War Pigs, Crazy Train, Ace of Spades, Breaking the Law, I Was Made for Lovin' You
Still Loving You, Rock You Like a Hurricane, Here I Go Again, Pour Some Sugar on Me, We're Not Gonna Take It, I Wanna Rock, I Love Rock 'n' Roll, Highway Star, Light My Fire, Riders on the Storm, Purple Haze, Hey Joe
Have You Ever Seen the Rain, Proud Mary, Fortunate Son, House of the Rising Sun, My Generation, Baba O'Riley, Money for Nothing, Walk of Life, Brothers in Arms, Message in a Bottle, Englishman in New York, Boys Don't Cry
Friday I'm in Love, Just Like Heaven, There Is a Light That Never Goes Out, This Charming Man, Love Will Tear Us Apart, Bizarre Love Triangle, Enjoy the Silence, Personal Jesus, Should I Stay or Should I Go, Blitzkrieg Bop, Pet Sematary, Anarchy in the UK
I Still Haven't Found What I'm Looking For, Where the Streets Have No Name, Under the Bridge, Give It Away, Scar Tissue, In the End, What I've Done, Breaking the Habit, Boulevard of Broken Dreams, Basket Case, Wake Me Up When September Ends, Bring Me to Life
My Immortal, Learn to Fly, Best of You, Everlong, Even Flow, Black Hole Sun, Like a Stone, Killing in the Name, Don't Look Back in Anger, Champagne Supernova, Karma Police, Fake Plastic Trees
Bitter Sweet Symphony, Song 2, Mr. Brightside, Sex on Fire, Use Somebody, Do I Wanna Know, Last Nite, Take Me Out, The Scientist, Fix You, A Sky Full of Stars, Hymn for the Weekend
Welcome to the Black Parade, Misery Business, All the Small Things, Sk8er Boi, How You Remind Me, Wherever You Will Go, Ode to My Family, Everybody Hurts, Shiny Happy People, Born in the USA, Dancing in the Dark, Summer of '69
Dust in the Wind, Carry On Wayward Son, More Than a Feeling, More Than Words, I Want to Know What Love Is, Hold the Line, Go Your Own Way, Wonderful Tonight, Life on Mars, Let's Dance, The Man Who Sold the World, Tiny Dancer
Your Song, Candle in the Wind, I'm Still Standing, Goodbye Yellow Brick Road, Can You Feel the Love Tonight, Piano Man, Uptown Girl, Bridge over Troubled Water, Mrs. Robinson, Mr. Tambourine Man
Take Me Home Country Roads, Ring of Fire, Sweet Caroline, Suspicious Minds, Always on My Mind, Heartbreak Hotel, It's Now or Never, Rock Around the Clock, Great Balls of Fire, Surfin' USA, Good Vibrations, God Only Knows
Psycho Killer, Heart of Glass, Wuthering Heights, Running Up That Hill, Du Hast, Roots Bloody Roots
# International pop, soul and dance
Don't Stop 'Til You Get Enough, Rock with You, They Don't Care About Us, You Are Not Alone, Remember the Time, Earth Song, I Want You Back, I'll Be There, Papa Don't Preach, Hung Up, Express Yourself, I Wanna Dance with Somebody
Greatest Love of All, I Have Nothing, What's Love Got to Do with It, Time After Time, True Colors, Wake Me Up Before You Go-Go, Sweet Dreams, Everybody Wants to Rule the World, Don't You Forget About Me, Forever Young, Big in Japan, Hunting High and Low
Karma Chameleon, Tainted Love, A Little Respect, Listen to Your Heart, It Must Have Been Love, Spending My Time, Take My Breath Away, The Time of My Life, What a Feeling, Holding Out for a Hero, Another Day in Paradise, In the Air Tonight
Against All Odds, All Night Long, Say You Say Me, I Just Called to Say I Love You, Isn't She Lovely, Ain't No Mountain High Enough, Let's Get It On, Sexual Healing, I Say a Little Prayer, Hit the Road Jack, Georgia on My Mind, Sex Machine
Killing Me Softly, Can't Take My Eyes Off You, Strangers in the Night, Moon River, As Time Goes By, Take Five, Feeling Good, How Deep Is Your Love, Night Fever, More Than a Woman, The Winner Takes It All, Gimme Gimme Gimme
Chiquitita, Super Trouper, Money Money Money, Boogie Wonderland, Let's Groove, Le Freak, We Are Family, Daddy Cool, I Feel Love, Funkytown
In the Navy, Kung Fu Fighting, Could You Be Loved, One Love, Buffalo Soldier, Get Up Stand Up, I Shot the Sheriff, Red Red Wine, The Rhythm of the Night, What Is Love, Pump Up the Jam, U Can't Touch This
Ice Ice Baby, Blue Da Ba Dee, All That She Wants, Cotton Eye Joe, Who Let the Dogs Out, I Like to Move It, Wannabe, As Long as You Love Me, Bye Bye Bye, Genie in a Bottle, Lady Marmalade, Gimme More
Man I Feel Like a Woman, You're Still the One, Whenever Wherever, Estoy Aquí, La Tortura, Pies Descalzos, On the Floor, Let's Get Loud, Run the World, If I Were a Boy, We Found Love, Don't Stop the Music
Love the Way You Lie, I Kissed a Girl, Hot n Cold, Dark Horse, Teenage Dream, California Gurls, Last Friday Night, Die with a Smile, Always Remember Us This Way, Million Reasons, Rain on Me
Set Fire to the Rain, Easy on Me, You Know I'm No Good, Blank Space, You Belong with Me, Anti-Hero, All Too Well, Bad Blood, Look What You Made Me Do, Thank U Next
7 Rings, Side to Side, Party in the USA, The Climb, Love Yourself, What Makes You Beautiful, Story of My Life, Night Changes, Watermelon Sugar, As It Was, Sign of the Times, Thinking Out Loud
Just the Way You Are, Locked Out of Heaven, When I Was Your Man, Talking to the Moon, The Lazy Song, 24K Magic, Moves like Jagger, She Will Be Loved, Girls Like You, Bad Guy, Ocean Eyes
Happier Than Ever, Birds of a Feather, Good 4 U, Don't Start Now, Save Your Tears, Starboy, Summertime Sadness, Young and Beautiful, Cheap Thrills, A Thousand Years, A Thousand Miles
All of Me, You're Beautiful, I'm Yours, Counting Stars, Somebody That I Used to Know, Pumped Up Kicks, Take Me to Church, Dance Monkey, Get Lucky, One More Time, Harder Better Faster Stronger, Wake Me Up
Don't You Worry Child, Party Rock Anthem, Sexy and I Know It, Can't Stop the Feeling, SexyBack, Cry Me a River, Where Is the Love, My Humps, Pump It, Big Girls Don't Cry
Hey Ya, Lose Yourself, The Real Slim Shady, Rap God, In da Club, Still D.R.E., Gangsta's Paradise, California Love, Empire State of Mind, Hotline Bling, God's Plan
Not Like Us, Old Town Road, See You Again, Smack That, All About That Bass, Stressed Out, Boy with Luv, Kill This Love, How You Like That, Pink Venom, Ddu-Du Ddu-Du, Under the Sea
A Whole New World, Circle of Life, Don't Cry for Me Argentina, I Dreamed a Dream, You'll Never Walk Alone, Auld Lang Syne, Oh Happy Day, When the Saints Go Marching In, Twinkle Twinkle Little Star, Silent Night, Wavin' Flag, Pata Pata
Jerusalema, Hava Nagila, Kalinka, Ne Me Quitte Pas, Non Je Ne Regrette Rien, Je T'Aime Moi Non Plus, Voyage Voyage, Joe le Taxi, Alors On Danse, Papaoutai, Nel Blu Dipinto di Blu, La Solitudine
Strani Amori, Vivo per Lei, Gracias a la Vida, El Cóndor Pasa, Quizás Quizás Quizás, El Día que Me Quieras, Solamente una Vez, Oye Como Va, Corazón Partío, La Camisa Negra, Taki Taki, Libertango
Adiós Nonino, Solo Quédate en Silencio, 99 Luftballons, Lili Marlene
# Albums
Clube da Esquina, Tropicália ou Panis et Circencis, Elis e Tom, A Tábua de Esmeralda, África Brasil, Tim Maia Racional, Krig-ha Bandolo, Os Afro-Sambas, Getz/Gilberto, Samba Esquema Novo, Falso Brilhante, Meus Caros Amigos
Araçá Azul, Cinema Transcendental, Doces Bárbaros, Estudando o Samba, Afrociberdelia, Bloco do Eu Sozinho, Nada como um Dia após o Outro Dia, Raio X do Brasil, Nó na Orelha, O Descobrimento do Brasil, Jesus Não Tem Dentes no País dos Banguelas, Õ Blésq Blom
O Passo do Lui, O Concreto Já Rachou, Lavô Tá Novo, Só no Forevis, Transpiração Contínua Prolongada, Preço Curto Prazo Longo, O Samba Poconé, Memórias Crônicas e Declarações de Amor, O Grande Encontro, Rubber Soul
Álbum Branco, White Album, Please Please Me, Magical Mystery Tour, Pet Sounds, Led Zeppelin IV, Houses of the Holy, Physical Graffiti, The Division Bell, Atom Heart Mother, Exile on Main St., Sticky Fingers
Let It Bleed, Ziggy Stardust, Aladdin Sane, Highway 61 Revisited, Blonde on Blonde, Electric Ladyland, Are You Experienced, Machine Head, Nevermind, In Utero, Use Your Illusion, Chinese Democracy
Master of Puppets, Ride the Lightning, Black Album, Kill 'Em All, Powerslave, Chaos A.D., London Calling, Never Mind the Bollocks, Unknown Pleasures, The Queen Is Dead, Achtung Baby, Blood Sugar Sex Magik
Stadium Arcadium, American Idiot, Kid A, In Rainbows, Definitely Maybe, Is This It, A Rush of Blood to the Head, Mylo Xyloto, Off the Wall, Ray of Light, Confessions on a Dance Floor
True Blue, The Fame Monster, Chromatica, Artpop, Cowboy Carter, The Tortured Poets Department, Future Nostalgia, Born to Die, Random Access Memories, To Pimp a Butterfly, Astroworld, Un Verano Sin Ti
Motomami, Jagged Little Pill, Songs in the Key of Life, A Love Supreme, Bitches Brew
# More MPB and old songs
Samba da Volta, Como Dizia o Poeta, Sei Lá a Vida Tem Sempre Razão, Valsa de Eurídice, Derradeira Primavera, Matita Perê, Tema de Amor de Gabriela, Só Tinha de Ser com Você, Maria Ninguém
Ilusão à Toa, Emoriô, Canção do Amanhecer, Choro Bandido, Morena dos Olhos d'Água, Quando o Carnaval Chegar, Não Existe Pecado ao Sul do Equador, Fado Tropical, Todo o Sentimento
Brejo da Cruz, Pelas Tabelas, Tua Cantiga, Que Tal um Samba, A História de Lily Braun, Superbacana, Coração Vagabundo, You Don't Know Me, It's a Long Way, Nine Out of Ten, Triste Bahia
Um Frevo Novo, A Filha da Chiquita Bacana, Milagres do Povo, Tempo de Estio, Abraçaço, Cérebro Eletrônico, Lunik 9, Ladeira da Preguiça, Preciso Aprender a Só Ser, Eu Vim da Bahia, Frevo Rasgado, A Linha e o Linho
Notícias do Brasil, San Vicente, Morro Velho, Canção do Sal, Nuvem Cigana, Milagre dos Peixes, Noites com Sol, Céu de Santo Amaro, Lambada de Serpente
Zazueira, Menina Mulher da Pele Preta, O Telefone Tocou Novamente, Santa Clara Clareou, Oba Lá Vem Ela, Vou Deitar e Rolar, Querelas do Brasil, Rancho da Goiabada, Incompatibilidade de Gênios, Resposta ao Tempo
Catavento e Girassol, Como o Diabo Gosta, Eternas Ondas, Kryptônia, A Peleja do Diabo com o Dono do Céu, Canção Agalopada, Jardim das Acácias, Chorando e Cantando, Tesoura do Desejo, Ciranda da Rosa Vermelha, Jura Secreta
Foi Deus Quem Fez Você, Mulher Nova Bonita e Carinhosa, Enquanto Engoma a Calça, É Preciso Dar um Jeito Meu Amigo, Eu Apenas Queria que Você Soubesse, Não Dá Mais pra Segurar, E Vamos à Luta, Dinorah Dinorah, Desesperar Jamais, Somos Todos Iguais Nesta Noite, Aos Nossos Filhos, Universo no Teu Corpo
Canção da Despedida, Menina Amanhã de Manhã, São São Paulo, Augusta Angélica e Consolação, Mal Secreto, Maria de Verdade, Carnavália, Onde Estará o Meu Amor, Estado de Poesia, Heavy Metal do Senhor
A Seta e o Alvo, Esperando Aviões, Caminhando e Cantando, Serra da Boa Esperança, Eu Sonhei que Tu Estavas Tão Linda, Deusa da Minha Rua, Ave Maria dos Namorados, Sentimental Demais, Boneca Cobiçada, Gente da Minha Terra, Estranha Forma de Vida
Canção do Mar, Amar pelos Dois, Ai Mouraria, Nem às Paredes Confesso, Uva de Caminhão, E o Mundo Não Se Acabou, O Orvalho Vem Caindo, Gago Apaixonado, O Bonde São Januário, Acertei no Milhar, Mulata Assanhada, Meus Tempos de Criança
Ela Disse-me Assim, Quando Eu Me Chamar Saudade, Agoniza mas Não Morre, Para Ver as Meninas, Pagode do Vavá, Onde a Dor Não Tem Razão, Poder da Criação, Além do Espelho, Todo Menino É um Rei, Moro Onde Não Mora Ninguém
Quem É do Mar Não Enjoa, Luz do Repente, Feirinha da Pavuna
# More international songs
Eight Days a Week, I Saw Her Standing There, With a Little Help from My Friends, The Long and Winding Road, Hello Goodbye, I Am the Walrus, Helter Skelter, Lady Madonna, And I Love Her, Band on the Run
Ebony and Ivory, Jealous Guy, Jumpin' Jack Flash, Honky Tonk Women, You Really Got Me, Behind Blue Eyes, Pinball Wizard, All Along the Watchtower, Voodoo Child, Sunshine of Your Love
Piece of My Heart, Break On Through, People Are Strange, Roadhouse Blues, Bad Moon Rising, La Grange, Bad to the Bone, Born to Run, Streets of Philadelphia, Heart of Gold
Rockin' in the Free World, A Horse with No Name, Walk on the Wild Side, Lust for Life, Rebel Rebel, Ashes to Ashes, The Logical Song, Give a Little Bit, Mr. Blue Sky
Owner of a Lonely Heart, Child in Time, Holy Diver, Rainbow in the Dark, Mr. Crowley, No More Tears, Hallowed Be Thy Name, Aces High, 2 Minutes to Midnight, Seek and Destroy, Sad but True
Symphony of Destruction, Raining Blood, Cowboys from Hell, Shoot to Thrill, It's a Long Way to the Top, You Could Be Mine, Runaway Train, I'll Be There for You, Bad Medicine, Janie's Got a Gun, Every Rose Has Its Thorn, 18 and Life
To Be with You, Send Me an Angel, Love Hurts, Love Bites, Rebel Yell, Dancing with Myself, Eyes Without a Face, Rock the Casbah, I Wanna Be Sedated, Blue Monday, Just Can't Get Enough, The Killing Moon
Bigmouth Strikes Again, How Soon Is Now, Save a Prayer, Hungry Like the Wolf, West End Girls, Smalltown Boy, Video Killed the Radio Star, Down Under, Beds Are Burning, Never Tear Us Apart
Walking on Sunshine, Walk Like an Egyptian, Eternal Flame, Heaven Is a Place on Earth, Bette Davis Eyes, Making Love Out of Nothing at All, Right Here Waiting, Everything I Do, Nothing Compares 2 U, When Doves Cry, Wicked Game, Kiss from a Rose
Nothing's Gonna Stop Us Now, Nothing's Gonna Change My Love for You, The Power of Love, Because You Loved Me, Un-Break My Heart, We Belong Together, You Oughta Know, Don't Speak, Where Is My Mind, Man in the Box
In Bloom, The Kids Aren't Alright, Pretty Fly, Good Riddance, Somewhere I Belong, One Step Closer, Welcome to My Life, Here Without You, Chasing Cars, Somewhere Only We Know, How to Save a Life
Viva Forever, Truly Madly Deeply, Murder on the Dancefloor, Can't Get You Out of My Head, Feel Good Inc., Are You Gonna Be My Girl, Sweater Weather, The Less I Know the Better, Ho Hey, Wanna Be Startin' Somethin', The Way You Make Me Feel
Dirty Diana, Will You Be There, Blame It on the Boogie, Into the Groove, Live to Tell, I'm a Slave 4 U, Hollaback Girl, Big Poppa, Hit 'Em Up, Dear Mama
Drop It Like It's Hot, The Next Episode, Rapper's Delight, Sicko Mode, Waiting in Vain, Stir It Up, I Can See Clearly Now, Baby I Love Your Way, It Wasn't Me, Give Me Everything, Club Can't Handle Me, When Love Takes Over
Sexy Bitch, This Is What You Came For, Waiting for Love, Something Just Like This, Turn Down for What, Stereo Love, Better Off Alone, Freed from Desire, Rhythm Is a Dancer, Mr. Vain, Gonna Make You Sweat, Scatman
Boom Boom Boom Boom, Axel F, Crazy Frog, Nyan Cat, If I Ain't Got You, Girl on Fire, Love Me Like You Do, Someone You Loved, Treat You Better, Can't Feel My Face, Call Out My Name
That's What I Like, Leave the Door Open, Castle on the Hill, Love You Like a Love Song, Cool for the Summer, We Can't Stop, No Tears Left to Cry, God Is a Woman, We Are Never Ever Getting Back Together, I Knew You Were Trouble, Wildest Dreams
The Edge of Glory, Drunk in Love, Love on Top, Bitch Better Have My Money, Super Bass, Bodak Yellow, Kiss Me More, What Was I Made For, Dance the Night, Ain't No Sunshine
Lean on Me, Let's Stay Together, My Girl, Sittin' on the Dock of the Bay, A Change Is Gonna Come, Strange Fruit, What's Going On, You Are the Sunshine of My Life, Top of the World, Only You, The Great Pretender
Smoke Gets in Your Eyes, I've Got You Under My Skin, The Way You Look Tonight, Cheek to Cheek, Somethin' Stupid, Raindrops Keep Fallin' on My Head, Diamonds Are a Girl's Best Friend, The Girl from Ipanema, In the Mood, The Entertainer, Take a Chance on Me, Voulez-Vous
Lay All Your Love on Me, Rivers of Babylon, Disco Inferno, That's the Way I Like It, Ring My Bell, You're the One That I Want, Defying Gravity, The Music of the Night, Seasons of Love, City of Stars
We Don't Talk About Bruno, Gonna Fly Now, Santa Claus Is Coming to Town, Let It Snow, Old MacDonald, Head Shoulders Knees and Toes, Oh Susanna, Contigo Aprendi, Sabor a Mí, Aquellos Ojos Verdes, Historia de un Amor, Mi Buenos Aires Querido
Recuerdos de Ypacaraí, Volver a los 17, Sólo le Pido a Dios, Chan Chan, La Vida Es un Carnaval, Bamboléo, Vivir Mi Vida, Me Gustas Tú, Ojos Así, Rayando el Sol, Labios Compartidos, De Música Ligera
Échame la Culpa, Tití Me Preguntó, Sarà Perché Ti Amo, Non Ho l'Età, Torna a Surriento, Sous le Ciel de Paris, Hymne à l'Amour, Les Champs-Élysées, Dernière Danse
# Other well-known titles
Planeta Água, Dança da Vassoura, Macetando, Pai Francisco, Aserejé, Livre Estou
# Further international songs
Paperback Writer, Nowhere Man, We Can Work It Out, Day Tripper, From Me to You, Here There and Everywhere, When I'm Sixty-Four, The Fool on the Hill, Back in the U.S.S.R., Octopus's Garden, Golden Slumbers, Maybe I'm Amazed
Instant Karma, Working Class Hero, Ruby Tuesday, You Can't Always Get What You Want, Let's Spend the Night Together, Beast of Burden, Under My Thumb, It's Only Rock 'n' Roll, Won't Get Fooled Again, I Can See for Miles, Wouldn't It Be Nice, I Get Around
I'm a Believer, Daydream Believer, A Whiter Shade of Pale, Nights in White Satin, Time of the Season, Don't Let Me Be Misunderstood, The Times They Are A-Changin', Subterranean Homesick Blues, Scarborough Fair, Me and Bobby McGee, Foxy Lady, The Wind Cries Mary
L.A. Woman, Love Her Madly, Who'll Stop the Rain, Down on the Corner, Black Magic Woman, Samba Pa Ti, Good Times Bad Times, Dazed and Confused, Since I've Been Loving You, Going to California, When the Levee Breaks, Children of the Grave
Sabbath Bloody Sabbath, Mama I'm Coming Home, Bark at the Moon, Soldier of Fortune, Space Truckin', Us and Them, The Great Gig in the Sky, Learning to Fly, Run Like Hell, Fat Bottomed Girls, Bicycle Race, Too Much Love Will Kill You
These Are the Days of Our Lives, I Was Born to Love You, Hammer to Fall, How Can I Go On, Dirty Deeds Done Dirt Cheap, Whole Lotta Rosie, For Those About to Rock, Let There Be Rock, Lick It Up, School's Out, Sweet Emotion, Love in an Elevator
Hole in My Soul, Runnin' with the Devil, Hot for Teacher, Ain't Talkin' 'bout Love, Kickstart My Heart, Dr. Feelgood, Cum On Feel the Noize, Love Ain't No Stranger, I Remember You, Blaze of Glory, Keep the Faith, Nightrain
Mr. Brownstone, Living After Midnight, Run to You, Can I Play with Madness, Flight of Icarus, Creeping Death, Wherever I May Roam, Whiskey in the Jar, The Boys Are Back in Town, Peace Sells, Angel of Death, South of Heaven
Cemetery Gates, Wait and Bleed, Before I Forget, Psychosocial, Freak on a Leash, Down with the Sickness, Bulls on Parade, Guerrilla Radio, Don't Fear the Reaper, Smooth Operator, No Ordinary Love
Sharp Dressed Man, Breakfast in America, Any Way You Want It, Can't Fight This Feeling, Keep On Loving You, Waiting for a Girl Like You, Hard to Say I'm Sorry, If You Leave Me Now, All Out of Love, Lost in Love, Glory of Love
Hungry Eyes, She's Like the Wind, Life in the Fast Lane, Free Fallin', I Won't Back Down, Old Time Rock and Roll, Streets of London, Thunder Road, I'm on Fire, We Didn't Start the Fire, Crocodile Rock, Bennie and the Jets
Don't Go Breaking My Heart, Don't Let the Sun Go Down on Me, Sorry Seems to Be the Hardest Word, Skyline Pigeon, Da Ya Think I'm Sexy, Maggie May, Have I Told You Lately, Brown Eyed Girl, Morning Has Broken, You've Got a Friend, You're So Vain, Leaving on a Jet Plane
Folsom Prison Blues, I Walk the Line, Islands in the Stream, Achy Breaky Heart, Burning Love, All Shook Up, Don't Be Cruel, In the Ghetto, A Little Less Conversation, Viva Las Vegas, Are You Lonesome Tonight, Kiss Me Quick
Roll Over Beethoven, Long Tall Sally, Good Golly Miss Molly, Oh Pretty Woman, Put Your Head on My Shoulder, Be My Baby, Let's Twist Again, The Lion Sleeps Tonight, These Boots Are Made for Walkin', I Heard It Through the Grapevine, Papa Was a Rollin' Stone, Stop in the Name of Love
You Can't Hurry Love, Please Mr. Postman, Signed Sealed Delivered, Sir Duke, Part-Time Lover, Master Blaster, When a Man Loves a Woman, Try a Little Tenderness, A Natural Woman, Just the Two of Us, Never Can Say Goodbye, You're the First the Last My Everything
Can't Get Enough of Your Love, Three Times a Lady, Dancing on the Ceiling, I'm Coming Out, I'm Every Woman, I'm So Excited, Get Down on It, Play That Funky Music, You Should Be Dancing, I Started a Joke, To Love Somebody, Knowing Me Knowing You
Thank You for the Music, Ma Baker, Love to Love You Baby, Don't Leave Me This Way, Simply the Best, We Don't Need Another Hero, Private Dancer, If I Could Turn Back Time, How Will I Know, Saving All My Love for You, One Moment in Time, Always Be My Baby
It's All Coming Back to Me Now, Crazy for You, Justify My Love, Who's That Girl, Liberian Girl, I Just Can't Stop Loving You, You Rock My World, Stranger in Moscow, Love Never Felt So Good, Little Red Corvette, Raspberry Beret
Freedom 90, Do You Really Want to Hurt Me, Don't You Want Me, You Spin Me Round, Here Comes the Rain Again, Head over Heels, Woman in Chains, Sowing the Seeds of Love, Domino Dancing, Being Boring, Policy of Truth, Never Let Me Down Again
Strangelove, In Between Days, Pictures of You, Lips Like Sugar, The Boy with the Thorn in His Side, Heaven Knows I'm Miserable Now, Suedehead, Girls on Film, Come Undone, Alive and Kicking, Don't Dream It's Over, Come On Eileen
Who Can It Be Now, Need You Tonight, Kids in America, Manic Monday, Love Shack, Burning Down the House, Once in a Lifetime, Don't Stand So Close to Me, Every Little Thing She Does Is Magic, Walking on the Moon, Fields of Gold, Shape of My Heart
In the Name of Love, Stuck in a Moment, City of Blinding Lights, Man on the Moon, The One I Love, Holding Back the Years, Fading Like a Flower, Cherry Bomb, Rock Me Amadeus, Cheri Cheri Lady, Brother Louie, You're My Heart You're My Soul
Sheena Is a Punk Rocker, Poison Heart, Holiday in Cambodia, When I Come Around, Jesus of Suburbia, What's My Age Again, In Too Deep, Fat Lip, I Write Sins Not Tragedies, Sugar We're Goin Down, Thnks fr th Mmrs, The Only Exception
Still into You, All Apologies, Where Did You Sleep Last Night, Yellow Ledbetter, Bullet with Butterfly Wings, Interstate Love Song, Dani California, Otherside, Soul to Squeeze, Times Like These, The Pretender, No One Knows
Island in the Sun, Say It Ain't So, With Arms Wide Open, My Sacrifice, Going Under, Leave Out All the Rest, The Emptiness Machine, Stop Crying Your Heart Out, Live Forever, Paranoid Android, No Surprises, High and Dry
Supermassive Black Hole, Knights of Cydonia, Time Is Running Out, I Bet You Look Good on the Dancefloor, R U Mine, I Wanna Be Yours, Fluorescent Adolescent, Reptilia, Somebody Told Me, When You Were Young, Speed of Sound, Adventure of a Lifetime
Every Teardrop Is a Waterfall, Everybody's Changing, Dog Days Are Over, Little Lion Man, Shut Up and Dance, Whatever It Takes, Sweet but Psycho, Drops of Jupiter, Hey Soul Sister, Hey There Delilah, Payphone, Stuck on You
Quit Playing Games, Larger Than Life, Show Me the Meaning of Being Lonely, MMMBop, Say My Name, Bootylicious, No Scrubs, Sweet Dreams Are Made of This, Since U Been Gone, Bleeding Love, Maneater, I'm Like a Bird
Just Give Me a Reason, Get the Party Started, Don't Cha, Boom Boom Pow, Meet Me Halfway, Let's Get It Started, The One That Got Away, Till the World Ends, Hit Me Baby One More Time, Ain't No Other Man, She Wolf, Underneath Your Clothes
La Copa de la Vida, Jenny from the Block, Pon de Replay, Break My Soul, Texas Hold 'Em, Super Freaky Girl, Don't Blame Me, The Fate of Ophelia, Please Please Please, Hot to Go
Pink Pony Club, Die for You, I Feel It Coming, Versace on the Floor, It Will Rain, Galway Girl, There's Nothing Holdin' Me Back, We Don't Talk Anymore, Steal My Girl, Best Song Ever
Drag Me Down, I'm Not the Only One, Too Good at Goodbyes, Chasing Pavements, Make You Feel My Love, Tears Dry on Their Own, Ms. Jackson, 99 Problems, Gin and Juice, Nuthin' but a G Thang, It Was a Good Day, Baby Got Back
Insane in the Brain, Jump Around, Get Ur Freak On, Hot in Herre, Crank That, Thrift Shop, Young Wild and Free, Smack My Bitch Up, Firestarter, Born Slippy, Praise You, Instant Crush
Lose Yourself to Dance, Everytime We Touch, Mr. Saxobeat, We No Speak Americano, Scary Monsters and Nice Sprites, Tubthumping, Be My Lover, Get Ready for This, The Ketchup Song, Me Rehúso, Mi Gente, Dákiti
Me Porto Bonito, Felices los 4, Súbeme la Radio, A Dios le Pido, Burbujas de Amor, Amor Prohibido, Como la Flor, Ser o Parecer, Tras de Mí, L'Italiano, Più Bella Cosa
Gloria in Excelsis Deo, Zitti e Buoni, Tous les Garçons et les Filles, Moi Lolita
# Further albums
Beggars Banquet, Who's Next, Quadrophenia, Disraeli Gears, Led Zeppelin II, The Piper at the Gates of Dawn, Ummagumma, A Momentary Lapse of Reason, Selling England by the Pound, In the Court of the Crimson King, Thick as a Brick, Aqualung
Tubular Bells, Hunky Dory, A Day at the Races, Sheer Heart Attack, Bat Out of Hell, Blood on the Tracks, Master of Reality, Blizzard of Ozz, Piece of Mind, Somewhere in Time, Seventh Son of a Seventh Son, And Justice for All
Death Magnetic, Rust in Peace, Reign in Blood, Vulgar Display of Power, Slippery When Wet, Beneath the Remains, Temple of Shadows, Angels Cry, Keeper of the Seven Keys, Rocket to Russia, Meat Is Murder, Rattle and Hum
Zooropa, Automatic for the People, Superunknown, Siamese Dream, Mellon Collie and the Infinite Sadness, The Downward Spiral, Songs for the Deaf, Enema of the State, The Black Parade, Minutes to Midnight, Parklife, Demon Days
The Bends, Origin of Symmetry, Ultraviolence, Norman Fucking Rockwell, Good Girl Gone Bad, Speak Now, Midnights, The Life of a Showgirl, Short n' Sweet, Hit Me Hard and Soft, Harry's House, Dawn FM
The Miseducation of Lauryn Hill, Illmatic, The Chronic, All Eyez on Me, The Marshall Mathers LP, The Eminem Show, The College Dropout, My Beautiful Dark Twisted Fantasy, Yeezus, Channel Orange, Innervisions, Giant Steps
Debí Tirar Más Fotos, El Mal Querer, Geraes, Gal Tropical, Fa-Tal, Tropicália 2, Chico Canta, Dança das Cabeças, A Revolta dos Dândis, Ouça o que Eu Digo Não Ouça Ninguém, Rádio Pirata ao Vivo
As Aventuras da Blitz, Tudo ao Mesmo Tempo Agora, Titanomaquia, O Último Solo, Os Cães Ladram mas a Caravana Não Pára, Nadando com os Tubarões, Camisa 10 Joga Bola Até na Chuva, Rappa Mundi, O Silêncio Q Precede o Esporro, Convoque Seu Buda
Verde Anil Amarelo Cor-de-Rosa e Carvão, Batidão Tropical, Funk Generation, Escândalo Íntimo, O Quereres
