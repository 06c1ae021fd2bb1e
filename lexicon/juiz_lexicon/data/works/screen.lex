format: 1
# Well-known films, series, cartoons, soap operas and TV shows.

[geral]
# Science fiction
Star Wars, Guerra nas Estrelas | is: ficção científica | not: gênero de filme
O Império Contra-Ataca | is: ficção científica | not: gênero de filme
O Retorno de Jedi | is: ficção científica | not: gênero de filme
A Ameaça Fantasma | is: ficção científica | not: gênero de filme
O Ataque dos Clones | is: ficção científica | not: gênero de filme
A Vingança dos Sith | is: ficção científica | not: gênero de filme
O Despertar da Força | is: ficção científica | not: gênero de filme
Os Últimos Jedi | is: ficção científica | not: gênero de filme
A Ascensão Skywalker | is: ficção científica | not: gênero de filme
Rogue One | is: ficção científica | not: gênero de filme
De Volta para o Futuro, De Volta pro Futuro, Back to the Future | is: ficção científica | not: gênero de filme
Jurassic World | is: ficção científica | not: gênero de filme
Matrix | is: ficção científica | not: gênero de filme
Blade Runner, O Caçador de Androides | is: ficção científica | not: gênero de filme
Alien o Oitavo Passageiro | is: ficção científica | not: gênero de filme
Planeta dos Macacos | is: ficção científica | not: gênero de filme
Homens de Preto, MIB, Men in Black | is: ficção científica | not: gênero de filme
Independence Day | is: ficção científica | not: gênero de filme
Interestelar | is: ficção científica | not: gênero de filme
Perdido em Marte | is: ficção científica | not: gênero de filme
2001 Uma Odisseia no Espaço, Uma Odisseia no Espaço | is: ficção científica | not: gênero de filme
Guerra dos Mundos | is: ficção científica | not: gênero de filme
O Dia Depois de Amanhã | is: ficção científica | not: gênero de filme
Eu Sou a Lenda | is: ficção científica | not: gênero de filme
O Quinto Elemento | is: ficção científica | not: gênero de filme
Maze Runner | is: ficção científica | not: gênero de filme
Contatos Imediatos do Terceiro Grau | is: ficção científica | not: gênero de filme
O Vingador do Futuro | is: ficção científica | not: gênero de filme
Minority Report | is: ficção científica | not: gênero de filme
Eu Robô | is: ficção científica | not: gênero de filme
O Homem Bicentenário | is: ficção científica | not: gênero de filme
Tron | is: ficção científica | not: gênero de filme
Jogador Número 1 | is: ficção científica | not: gênero de filme
Distrito 9 | is: ficção científica | not: gênero de filme
No Limite do Amanhã | is: ficção científica | not: gênero de filme
O Dia em que a Terra Parou | is: ficção científica | not: gênero de filme
O Enigma de Outro Mundo | is: ficção científica | not: gênero de filme
O Segredo do Abismo | is: ficção científica | not: gênero de filme
Tropas Estelares | is: ficção científica | not: gênero de filme
Marte Ataca | is: ficção científica | not: gênero de filme
Os Doze Macacos | is: ficção científica | not: gênero de filme
Gigantes de Aço | is: ficção científica | not: gênero de filme
Gattaca | is: ficção científica | not: gênero de filme
Ex Machina | is: ficção científica | not: gênero de filme
Elysium | is: ficção científica | not: gênero de filme
Waterworld | is: ficção científica | not: gênero de filme
O Preço do Amanhã | is: ficção científica | not: gênero de filme
Alita Anjo de Combate | is: ficção científica | not: gênero de filme
O Homem do Futuro | is: ficção científica | not: gênero de filme
Viagem Insólita | is: ficção científica | not: gênero de filme
Cocoon | is: ficção científica | not: gênero de filme
Soldado Universal | is: ficção científica | not: gênero de filme
Mickey 17 | is: ficção científica | not: gênero de filme
# Adventure and fantasy
A Sociedade do Anel | is: filme
As Duas Torres | is: filme
O Retorno do Rei | is: filme
Harry Potter e a Câmara Secreta | is: filme
Harry Potter e o Prisioneiro de Azkaban | is: filme
Harry Potter e o Cálice de Fogo | is: filme
Harry Potter e a Ordem da Fênix | is: filme
Harry Potter e o Enigma do Príncipe | is: filme
Harry Potter e as Relíquias da Morte | is: filme
Animais Fantásticos e Onde Habitam, Animais Fantásticos | is: filme
Piratas do Caribe, Pirates of the Caribbean | is: filme
Os Caçadores da Arca Perdida | is: filme
Indiana Jones e o Templo da Perdição | is: filme
Indiana Jones e a Última Cruzada | is: filme
Zathura | is: filme
Uma Noite no Museu | is: filme
Os Goonies | is: filme
A História sem Fim | is: filme
Os Fantasmas se Divertem | is: filme
O Labirinto do Fauno | is: filme
A Forma da Água | is: filme
As Aventuras de Pi | is: filme
Highlander | is: filme
Fúria de Titãs | is: filme
O Escorpião Rei | is: filme
O Retorno da Múmia | is: filme
A Máscara do Zorro | is: filme
A Lenda do Tesouro Perdido | is: filme
Crocodilo Dundee | is: filme
O Último dos Moicanos | is: filme
O Tigre e o Dragão | is: filme
Coração de Dragão | is: filme
O Feitiço de Áquila | is: filme
A Invenção de Hugo Cabret | is: filme
Ponte para Terabítia | is: filme
A Bússola de Ouro | is: filme
O Lar das Crianças Peculiares | is: filme
Hook a Volta do Capitão Gancho | is: filme
Convenção das Bruxas | is: filme
Pequenos Espiões | is: filme
Sharkboy e Lavagirl | is: filme
As Crônicas de Spiderwick | is: filme
Os Aventureiros do Bairro Proibido | is: filme
Babe o Porquinho Atrapalhado | is: filme
O Pequeno Stuart Little | is: filme
George o Rei da Floresta | is: filme
A Menina e o Porquinho | is: filme
Uma Cilada para Roger Rabbit | is: filme
Space Jam | is: filme
Se Meu Fusca Falasse | is: filme
Querida Encolhi as Crianças | is: filme
Os Batutinhas | is: filme
Meu Amigo o Dragão | is: filme
Coração de Cavaleiro | is: filme
O Homem da Máscara de Ferro | is: filme
Kong a Ilha da Caveira | is: filme
Godzilla vs. Kong | is: filme
Branca de Neve e o Caçador | is: filme
Detetive Pikachu | is: filme
Um Filme Minecraft | is: filme
Percy Jackson e o Ladrão de Raios | is: filme
A Saga Crepúsculo | is: filme
Peixe Grande e Suas Histórias Maravilhosas | is: filme
Tudo por uma Esmeralda | is: filme
Mestre dos Mares | is: filme
Jungle Cruise | is: filme
Avatar o Caminho da Água | is: filme
Impacto Profundo | is: filme
O Inferno de Dante | is: filme
Inferno na Torre | is: filme
O Destino do Poseidon | is: filme
Terremoto a Falha de San Andreas | is: filme
Resgate Abaixo de Zero | is: filme
A Sombra e a Escuridão | is: filme
Os Pinguins do Papai | is: filme
Compramos um Zoológico | is: filme
Como Cães e Gatos | is: filme
O Corcel Negro | is: filme
Apollo 13 | is: filme
# Superhero films
Vingadores Ultimato | is: filme de super-herói | not: gênero de filme
Vingadores Guerra Infinita, Guerra Infinita | is: filme de super-herói | not: gênero de filme
Vingadores Era de Ultron, Era de Ultron | is: filme de super-herói | not: gênero de filme
Esquadrão Suicida | is: filme de super-herói | not: gênero de filme
Batman o Cavaleiro das Trevas | is: filme de super-herói | not: gênero de filme
Batman Begins | is: filme de super-herói | not: gênero de filme
Batman vs Superman | is: filme de super-herói | not: gênero de filme
Capitão América Guerra Civil | is: filme de super-herói | not: gênero de filme
Thor Ragnarok | is: filme de super-herói | not: gênero de filme
Homem-Aranha Sem Volta para Casa | is: filme de super-herói | not: gênero de filme
Homem-Aranha Longe de Casa | is: filme de super-herói | not: gênero de filme
Homem-Aranha de Volta ao Lar | is: filme de super-herói | not: gênero de filme
O Espetacular Homem-Aranha | is: filme de super-herói | not: gênero de filme
Homem-Aranha no Aranhaverso | is: filme de super-herói, filme de animação | not: gênero de filme
Deadpool e Wolverine | is: filme de super-herói | not: gênero de filme
Wakanda para Sempre | is: filme de super-herói | not: gênero de filme
Doutor Estranho no Multiverso da Loucura | is: filme de super-herói | not: gênero de filme
Kick-Ass | is: filme de super-herói | not: gênero de filme
Super Escola de Heróis | is: filme de super-herói | not: gênero de filme
# Action
Missão Impossível, Mission Impossible | is: ação | not: gênero de filme
Velozes e Furiosos, Fast and Furious | is: ação | not: gênero de filme
Duro de Matar, Die Hard | is: ação | not: gênero de filme
Máquina Mortífera | is: ação | not: gênero de filme
Top Gun, Ases Indomáveis | is: ação | not: gênero de filme
Top Gun Maverick | is: ação | not: gênero de filme
Kill Bill | is: ação | not: gênero de filme
Cassino Royale | is: ação | not: gênero de filme
Operação Skyfall, Skyfall | is: ação | not: gênero de filme
Busca Implacável | is: ação | not: gênero de filme
Operação Dragão | is: ação | not: gênero de filme
O Grande Dragão Branco | is: ação | not: gênero de filme
Sr. e Sra. Smith | is: ação | not: gênero de filme
Comando para Matar | is: ação | not: gênero de filme
A Identidade Bourne | is: ação | not: gênero de filme
Carga Explosiva | is: ação | not: gênero de filme
Kingsman | is: ação | not: gênero de filme
Con Air | is: ação | not: gênero de filme
Em Ritmo de Fuga, Baby Driver | is: ação | not: gênero de filme
Caçadores de Emoção | is: ação | not: gênero de filme
True Lies | is: ação | not: gênero de filme
Stallone Cobra | is: ação | not: gênero de filme
Triplo X | is: ação | not: gênero de filme
Desafio em Tóquio | is: ação | not: gênero de filme
Invasão à Casa Branca | is: ação | not: gênero de filme
O Último Grande Herói | is: ação | not: gênero de filme
Kung-Fusão | is: ação | not: gênero de filme
Sem Tempo para Morrer | is: ação | not: gênero de filme
Mad Max Estrada da Fúria | is: ação | not: gênero de filme
Anjos da Noite | is: ação | not: gênero de filme
O Livro de Eli | is: ação | not: gênero de filme
Chamas da Vingança | is: ação | not: gênero de filme
Bater ou Correr | is: ação | not: gênero de filme
Tango e Cash | is: ação | not: gênero de filme
Falcão o Campeão dos Campeões | is: ação | not: gênero de filme
# Drama, crime and classics
Pulp Fiction | is: filme
Onze Homens e um Segredo | is: filme
Os Bons Companheiros, Goodfellas | is: filme
Taxi Driver | is: filme
Clube da Luta, Fight Club | is: filme
Cães de Aluguel | is: filme
Bastardos Inglórios | is: filme
O Lobo de Wall Street | is: filme
Um Sonho de Liberdade | is: filme
À Espera de um Milagre | is: filme
A Lista de Schindler | is: filme
Coração Valente | is: filme
O Último Samurai | is: filme
Ben-Hur | is: filme
E o Vento Levou | is: filme
Cidadão Kane | is: filme
O Grande Ditador | is: filme
Luzes da Cidade | is: filme
Bonequinha de Luxo | is: filme
Laranja Mecânica | is: filme
Dança com Lobos | is: filme
Sociedade dos Poetas Mortos | is: filme
Gênio Indomável | is: filme
O Jogo da Imitação | is: filme
A Teoria de Tudo | is: filme
À Procura da Felicidade | is: filme
O Show de Truman | is: filme
O Curioso Caso de Benjamin Button | is: filme
Prenda-me se For Capaz | is: filme
Quem Quer Ser um Milionário | is: filme
Rain Man | is: filme
Cinema Paradiso | is: filme
La Dolce Vita | is: filme
O Fabuloso Destino de Amélie Poulain | is: filme
Os Sete Samurais | is: filme
Marley e Eu | is: filme
Quatro Vidas de um Cachorro | is: filme
Juventude Transviada | is: filme
Doutor Jivago | is: filme
Touro Indomável | is: filme
Carruagens de Fogo | is: filme
O Último Imperador | is: filme
A Cor Púrpura | is: filme
Conduzindo Miss Daisy | is: filme
Thelma e Louise | is: filme
Beleza Americana | is: filme
O Paciente Inglês | is: filme
O Segredo de Brokeback Mountain, Brokeback Mountain | is: filme
O Discurso do Rei | is: filme
12 Anos de Escravidão | is: filme
Green Book | is: filme
Tudo em Todo o Lugar ao Mesmo Tempo | is: filme
V de Vingança | is: filme
Brilho Eterno de uma Mente sem Lembranças | is: filme
Meia-Noite em Paris | is: filme
Pequena Miss Sunshine | is: filme
Patch Adams | is: filme
O Homem Elefante | is: filme
O Beijo da Mulher-Aranha | is: filme
Capitão Phillips | is: filme
Estrelas Além do Tempo | is: filme
Não Olhe para Cima | is: filme
Tempo de Despertar | is: filme
Doze Homens e uma Sentença | is: filme
Erin Brockovich | is: filme
Kramer vs. Kramer | is: filme
Ao Mestre com Carinho | is: filme
Escritores da Liberdade | is: filme
O Sorriso de Mona Lisa | is: filme
O Clube dos Cinco | is: filme
Todos os Homens do Presidente | is: filme
Um Senhor Estagiário | is: filme
Histórias Cruzadas | is: filme
O Jardineiro Fiel | is: filme
O Carteiro e o Poeta | is: filme
A Festa de Babette | is: filme
Billy Elliot | is: filme
Whiplash | is: filme
Rocketman | is: filme
Quase Famosos | is: filme
Ford vs Ferrari | is: filme
Dias de Trovão | is: filme
Diários de Motocicleta | is: filme
Na Natureza Selvagem | is: filme
127 Horas | is: filme
Sete Anos no Tibet | is: filme
A Sociedade da Neve | is: filme
Coach Carter | is: filme
Fuga de Alcatraz | is: filme
Entre Facas e Segredos | is: filme
Onde os Fracos Não Têm Vez | is: filme
Era uma Vez em Hollywood | is: filme
Era uma Vez na América | is: filme
Gangues de Nova York | is: filme
O Destino de uma Nação | is: filme
Bom Dia Vietnã | is: filme
Hotel Ruanda | is: filme
Memórias de uma Gueixa | is: filme
O Grande Hotel Budapeste | is: filme
Último Tango em Paris | is: filme
A Felicidade Não se Compra | is: filme
Crepúsculo dos Deuses | is: filme
Ladrões de Bicicleta | is: filme
O Sétimo Selo | is: filme
O Encouraçado Potemkin | is: filme
Trainspotting | is: filme
Donnie Darko | is: filme
Réquiem para um Sonho | is: filme
O Grande Lebowski | is: filme
Moonlight | is: filme
Nomadland | is: filme
Anora | is: filme
Pobres Criaturas | is: filme
Birdman | is: filme
Me Chame pelo Seu Nome | is: filme
As Vantagens de Ser Invisível | is: filme
O Menino que Descobriu o Vento | is: filme
Milagre na Cela 7 | is: filme
O Óleo de Lorenzo | is: filme
Garota Interrompida | is: filme
Sobre Meninos e Lobos | is: filme
Gran Torino | is: filme
Relatos Selvagens | is: filme
O Segredo dos Seus Olhos | is: filme
Tudo sobre Minha Mãe | is: filme
A Pele que Habito | is: filme
Oldboy | is: filme
Adeus Lênin | is: filme
A Primeira Noite de um Homem | is: filme
Assassinos da Lua das Flores | is: filme
Anatomia de uma Queda | is: filme
Clube de Compras Dallas | is: filme
Infiltrado na Klan | is: filme
Jojo Rabbit | is: filme
O Senhor das Armas | is: filme
De Olhos Bem Fechados | is: filme
Uma Lição de Amor | is: filme
Lendas da Paixão | is: filme
Sin City | is: filme
Deus Não Está Morto | is: filme
Som da Liberdade | is: filme
Easy Rider | is: filme
Expresso da Meia-Noite | is: filme
Marcelino Pão e Vinho | is: filme
Rocky um Lutador | is: filme
Forrest Gump o Contador de Histórias | is: filme
# War films
O Resgate do Soldado Ryan | is: filme de guerra | not: gênero de filme
Apocalypse Now | is: filme de guerra | not: gênero de filme
Platoon | is: filme de guerra | not: gênero de filme
Nascido para Matar | is: filme de guerra | not: gênero de filme
Até o Último Homem | is: filme de guerra | not: gênero de filme
Sniper Americano | is: filme de guerra | not: gênero de filme
Nada de Novo no Front | is: filme de guerra | not: gênero de filme
A Ponte do Rio Kwai | is: filme de guerra | not: gênero de filme
Falcão Negro em Perigo | is: filme de guerra | not: gênero de filme
Dunkirk | is: filme de guerra | not: gênero de filme
Cartas de Iwo Jima | is: filme de guerra | not: gênero de filme
Além da Linha Vermelha | is: filme de guerra | not: gênero de filme
Fomos Heróis | is: filme de guerra | not: gênero de filme
Os Canhões de Navarone | is: filme de guerra | not: gênero de filme
# Westerns
Django Livre | is: faroeste | not: gênero de filme
Três Homens em Conflito, O Bom o Mau e o Feio | is: faroeste | not: gênero de filme
Era uma Vez no Oeste | is: faroeste | not: gênero de filme
Sete Homens e um Destino | is: faroeste | not: gênero de filme
Os Oito Odiados | is: faroeste | not: gênero de filme
Bravura Indômita | is: faroeste | not: gênero de filme
Por um Punhado de Dólares | is: faroeste | not: gênero de filme
Os Brutos Também Amam | is: faroeste | not: gênero de filme
Rastros de Ódio | is: faroeste | not: gênero de filme
No Tempo das Diligências | is: faroeste | not: gênero de filme
O Dólar Furado | is: faroeste | not: gênero de filme
# Musicals
Cantando na Chuva | is: musical | not: gênero de filme
A Noviça Rebelde | is: musical | not: gênero de filme
La La Land | is: musical | not: gênero de filme
Grease, Nos Tempos da Brilhantina | is: musical | not: gênero de filme
High School Musical | is: musical | not: gênero de filme
O Rei do Show | is: musical | not: gênero de filme
Amor Sublime Amor, West Side Story | is: musical | not: gênero de filme
Wicked | is: musical | not: gênero de filme
Hairspray | is: musical | not: gênero de filme
Camp Rock | is: musical | not: gênero de filme
My Fair Lady | is: musical | not: gênero de filme
Dreamgirls | is: musical | not: gênero de filme
The Rocky Horror Picture Show | is: musical | not: gênero de filme
# Love stories
Dirty Dancing | is: filme
Os Embalos de Sábado à Noite | is: filme
Flashdance | is: filme
Footloose | is: filme
Diário de uma Paixão | is: filme
Um Amor para Recordar | is: filme
Nasce uma Estrela | is: filme
Como Eu Era Antes de Você | is: filme
Comer Rezar Amar | is: filme
Shakespeare Apaixonado | is: filme
Ghost do Outro Lado da Vida | is: filme
Cartas para Julieta | is: filme
Sob o Sol da Toscana | is: filme
A Princesa e o Plebeu | is: filme
Ela Dança Eu Danço | is: filme
P.S. Eu Te Amo | is: filme
Querido John | is: filme
A Cinco Passos de Você | is: filme
As Pontes de Madison | is: filme
Doce Novembro | is: filme
Em Algum Lugar do Passado | is: filme
Amor e Outras Drogas | is: filme
A Nova Cinderela | is: filme
O Diário da Princesa | is: filme
O Diabo Veste Prada | is: filme
Água para Elefantes | is: filme
# Romantic comedies
Como Se Fosse a Primeira Vez | is: comédia romântica | not: gênero de filme
Um Lugar Chamado Notting Hill | is: comédia romântica | not: gênero de filme
O Diário de Bridget Jones | is: comédia romântica | not: gênero de filme
De Repente 30 | is: comédia romântica | not: gênero de filme
Simplesmente Amor | is: comédia romântica | not: gênero de filme
O Casamento do Meu Melhor Amigo | is: comédia romântica | not: gênero de filme
10 Coisas que Eu Odeio em Você | is: comédia romântica | not: gênero de filme
Quatro Casamentos e um Funeral | is: comédia romântica | not: gênero de filme
Noiva em Fuga | is: comédia romântica | not: gênero de filme
Vestida para Casar | is: comédia romântica | not: gênero de filme
Como Perder um Homem em 10 Dias | is: comédia romântica | not: gênero de filme
O Amor Não Tira Férias | is: comédia romântica | not: gênero de filme
500 Dias com Ela | is: comédia romântica | not: gênero de filme
Para Todos os Garotos que Já Amei | is: comédia romântica | not: gênero de filme
Quem Vai Ficar com Mary | is: comédia romântica | not: gênero de filme
Esposa de Mentirinha | is: comédia romântica | not: gênero de filme
Harry e Sally | is: comédia romântica | not: gênero de filme
Hitch Conselheiro Amoroso | is: comédia romântica | not: gênero de filme
Do que as Mulheres Gostam | is: comédia romântica | not: gênero de filme
Ele Não Está Tão a Fim de Você | is: comédia romântica | not: gênero de filme
Sintonia de Amor | is: comédia romântica | not: gênero de filme
Noivo Neurótico Noiva Nervosa | is: comédia romântica | not: gênero de filme
# Comedies
Meninas Malvadas, Mean Girls | is: comédia | not: gênero de filme
Legalmente Loira | is: comédia | not: gênero de filme
As Patricinhas de Beverly Hills | is: comédia | not: gênero de filme
Esqueceram de Mim | is: comédia | not: gênero de filme
Curtindo a Vida Adoidado | is: comédia | not: gênero de filme
Debi e Loide | is: comédia | not: gênero de filme
Se Beber Não Case | is: comédia | not: gênero de filme
American Pie | is: comédia | not: gênero de filme
Todo Mundo em Pânico | is: comédia | not: gênero de filme
Uma Babá Quase Perfeita | is: comédia | not: gênero de filme
Um Príncipe em Nova York | is: comédia | not: gênero de filme
Um Tira da Pesada | is: comédia | not: gênero de filme
Loucademia de Polícia | is: comédia | not: gênero de filme
Corra que a Polícia Vem Aí | is: comédia | not: gênero de filme
Jamaica Abaixo de Zero | is: comédia | not: gênero de filme
Johnny English | is: comédia | not: gênero de filme
Zumbilândia | is: comédia | not: gênero de filme
Feitiço do Tempo | is: comédia | not: gênero de filme
O Professor Aloprado | is: comédia | not: gênero de filme
Vovó Zona | is: comédia | not: gênero de filme
Norbit | is: comédia | not: gênero de filme
Entrando numa Fria | is: comédia | not: gênero de filme
Apertem os Cintos o Piloto Sumiu | is: comédia | not: gênero de filme
Quanto Mais Quente Melhor | is: comédia | not: gênero de filme
O Pecado Mora ao Lado | is: comédia | not: gênero de filme
Um Peixe Chamado Wanda | is: comédia | not: gênero de filme
Um Tira no Jardim de Infância | is: comédia | not: gênero de filme
Os Irmãos Cara de Pau | is: comédia | not: gênero de filme
Os Deuses Devem Estar Loucos | is: comédia | not: gênero de filme
Missão Madrinha de Casamento | is: comédia | not: gênero de filme
Sexta-Feira Muito Louca | is: comédia | not: gênero de filme
Operação Cupido | is: comédia | not: gênero de filme
Doze É Demais | is: comédia | not: gênero de filme
Três Solteirões e um Bebê | is: comédia | not: gênero de filme
Ninguém Segura Este Bebê | is: comédia | not: gênero de filme
Um Herói de Brinquedo | is: comédia | not: gênero de filme
Meu Papai É Noel | is: comédia | not: gênero de filme
Férias Frustradas | is: comédia | not: gênero de filme
Um Morto Muito Louco | is: comédia | not: gênero de filme
Um Ratinho Encrenqueiro | is: comédia | not: gênero de filme
Dr. Dolittle | is: comédia | not: gênero de filme
Superbad | is: comédia | not: gênero de filme
Zoolander | is: comédia | not: gênero de filme
Eu Eu Mesmo e Irene | is: comédia | not: gênero de filme
As Loucuras de Dick e Jane | is: comédia | not: gênero de filme
A Volta do Todo Poderoso | is: comédia | not: gênero de filme
O Virgem de 40 Anos | is: comédia | not: gênero de filme
Penetras Bons de Bico | is: comédia | not: gênero de filme
Família do Bagulho | is: comédia | not: gênero de filme
Quero Matar Meu Chefe | is: comédia | not: gênero de filme
Trovão Tropical | is: comédia | not: gênero de filme
Top Gang | is: comédia | not: gênero de filme
A Vida de Brian | is: comédia | not: gênero de filme
Monty Python em Busca do Cálice Sagrado | is: comédia | not: gênero de filme
Zohan | is: comédia | not: gênero de filme
Cada um Tem a Gêmea que Merece | is: comédia | not: gênero de filme
A Creche do Papai | is: comédia | not: gênero de filme
Operação Babá | is: comédia | not: gênero de filme
Garota Veneno | is: comédia | not: gênero de filme
Projeto X | is: comédia | not: gênero de filme
Porky's | is: comédia | not: gênero de filme
A Vingança dos Nerds | is: comédia | not: gênero de filme
Nacho Libre | is: comédia | not: gênero de filme
As Férias de Mr. Bean | is: comédia | not: gênero de filme
A Morte lhe Cai Bem | is: comédia | not: gênero de filme
Os Delírios de Consumo de Becky Bloom | is: comédia | not: gênero de filme
Noivas em Guerra | is: comédia | not: gênero de filme
Minha Mãe É uma Peça | is: comédia | not: gênero de filme
Até que a Sorte nos Separe | is: comédia | not: gênero de filme
O Candidato Honesto | is: comédia | not: gênero de filme
Cine Holliúdy | is: comédia | not: gênero de filme
Os Saltimbancos Trapalhões | is: comédia | not: gênero de filme
Lisbela e o Prisioneiro | is: comédia | not: gênero de filme
Minha Vida em Marte | is: comédia | not: gênero de filme
Os Homens São de Marte e É pra Lá que Eu Vou | is: comédia | not: gênero de filme
Loucas pra Casar | is: comédia | not: gênero de filme
Tô Ryca | is: comédia | not: gênero de filme
Saneamento Básico o Filme | is: comédia | not: gênero de filme
# Horror
A Hora do Pesadelo | is: terror | not: gênero de filme
Jogos Mortais | is: terror | not: gênero de filme
Invocação do Mal | is: terror | not: gênero de filme
Atividade Paranormal | is: terror | not: gênero de filme
O Massacre da Serra Elétrica | is: terror | not: gênero de filme
O Bebê de Rosemary | is: terror | not: gênero de filme
It a Coisa | is: terror | not: gênero de filme
A Noite dos Mortos-Vivos | is: terror | not: gênero de filme
Carrie a Estranha | is: terror | not: gênero de filme
Cemitério Maldito | is: terror | not: gênero de filme
A Lenda do Cavaleiro sem Cabeça | is: terror | not: gênero de filme
A Casa de Cera | is: terror | not: gênero de filme
Madrugada dos Mortos | is: terror | not: gênero de filme
Invasão Zumbi | is: terror | not: gênero de filme
Eu Sei o que Vocês Fizeram no Verão Passado | is: terror | not: gênero de filme
O Telefone Preto | is: terror | not: gênero de filme
Uma Noite de Crime | is: terror | not: gênero de filme
Um Lobisomem Americano em Londres | is: terror | not: gênero de filme
O Exorcismo de Emily Rose | is: terror | not: gênero de filme
Olhos Famintos | is: terror | not: gênero de filme
Pânico na Floresta | is: terror | not: gênero de filme
A Morte do Demônio, Evil Dead | is: terror | not: gênero de filme
Hellraiser | is: terror | not: gênero de filme
Midsommar | is: terror | not: gênero de filme
Terrifier | is: terror | not: gênero de filme
A Centopeia Humana | is: terror | not: gênero de filme
Colheita Maldita | is: terror | not: gênero de filme
Horror em Amityville | is: terror | not: gênero de filme
A Hora do Espanto | is: terror | not: gênero de filme
O Homem nas Trevas | is: terror | not: gênero de filme
Quando as Luzes se Apagam | is: terror | not: gênero de filme
A Morte Te Dá Parabéns | is: terror | not: gênero de filme
A Noiva de Chucky | is: terror | not: gênero de filme
Freddy vs. Jason | is: terror | not: gênero de filme
Drácula de Bram Stoker | is: terror | not: gênero de filme
Viagem Maldita | is: terror | not: gênero de filme
O Segredo da Cabana | is: terror | not: gênero de filme
Arraste-me para o Inferno | is: terror | not: gênero de filme
À Meia-Noite Levarei Sua Alma | is: terror | not: gênero de filme
A Maldição da Chorona | is: terror | not: gênero de filme
A Bolha Assassina | is: terror | not: gênero de filme
Poltergeist o Fenômeno | is: terror | not: gênero de filme
Extermínio a Evolução | is: terror | not: gênero de filme
# Thrillers
O Silêncio dos Inocentes | is: suspense | not: gênero de filme
Um Corpo que Cai | is: suspense | not: gênero de filme
Janela Indiscreta | is: suspense | not: gênero de filme
Instinto Selvagem | is: suspense | not: gênero de filme
Ilha do Medo | is: suspense | not: gênero de filme
Seven os Sete Crimes Capitais | is: suspense | not: gênero de filme
Garota Exemplar | is: suspense | not: gênero de filme
O Colecionador de Ossos | is: suspense | not: gênero de filme
Bird Box | is: suspense | not: gênero de filme
Disque M para Matar | is: suspense | not: gênero de filme
Intriga Internacional | is: suspense | not: gênero de filme
Louca Obsessão | is: suspense | not: gênero de filme
Cabo do Medo | is: suspense | not: gênero de filme
Psicopata Americano | is: suspense | not: gênero de filme
A Mão que Balança o Berço | is: suspense | not: gênero de filme
Dormindo com o Inimigo | is: suspense | not: gênero de filme
O Talentoso Ripley | is: suspense | not: gênero de filme
A Garota no Trem | is: suspense | not: gênero de filme
# Monsters
Entrevista com o Vampiro | is: filme
Guerra Mundial Z | is: filme
Sharknado | is: filme
Megatubarão | is: filme
Serpentes a Bordo | is: filme
O Ataque dos Tomates Assassinos | is: filme
Pânico no Lago | is: filme
Os Garotos Perdidos | is: filme
Cloverfield | is: filme
Alien vs. Predador | is: filme
O Ataque dos Vermes Malditos | is: filme
Orca a Baleia Assassina | is: filme
Um Drink no Inferno | is: filme
O Garoto do Futuro | is: filme
# Brazilian films
Dois Filhos de Francisco | is: filme
Que Horas Ela Volta | is: filme
Deus e o Diabo na Terra do Sol | is: filme
Terra em Transe | is: filme
Meu Nome Não É Johnny | is: filme
O Quatrilho | is: filme
O Homem que Copiava | is: filme
Bye Bye Brasil | is: filme
Bingo o Rei das Manhãs | is: filme
Orfeu Negro | is: filme
O que É Isso Companheiro | is: filme
O Ano em que Meus Pais Saíram de Férias | is: filme
Eu Tu Eles | is: filme
Super Xuxa contra Baixo Astral | is: filme
Xuxa e os Duendes | is: filme
Hoje Eu Quero Voltar Sozinho | is: filme
O Som ao Redor | is: filme
Abril Despedaçado | is: filme
O Bandido da Luz Vermelha | is: filme
A Dama do Lotação | is: filme
O Cheiro do Ralo | is: filme
A Vida Invisível | is: filme
Última Parada 174 | is: filme
Somos Tão Jovens | is: filme
A Menina que Matou os Pais | is: filme
Turma da Mônica Laços | is: filme
Pixote a Lei do Mais Fraco | is: filme
Cazuza o Tempo Não Para | is: filme
Gonzaga de Pai pra Filho | is: filme
O Noviço Rebelde | is: filme
Simão o Fantasma Trapalhão | is: filme
Cinema Aspirinas e Urubus | is: filme
Narradores de Javé | is: filme
O Lobo Atrás da Porta | is: filme
# Documentaries
A Marcha dos Pinguins | is: documentário | not: gênero de filme
Super Size Me | is: documentário | not: gênero de filme
Professor Polvo | is: documentário | not: gênero de filme
Democracia em Vertigem | is: documentário | not: gênero de filme
O Dilema das Redes | is: documentário | not: gênero de filme
Cabra Marcado para Morrer | is: documentário | not: gênero de filme
Tiros em Columbine | is: documentário | not: gênero de filme
O Golpista do Tinder | is: documentário | not: gênero de filme
Ônibus 174 | is: documentário | not: gênero de filme
# Animated films
Branca de Neve e os Sete Anões | is: filme de animação | not: gênero de filme
A Princesa e o Sapo | is: filme de animação | not: gênero de filme
Lilo e Stitch | is: filme de animação | not: gênero de filme
101 Dálmatas | is: filme de animação | not: gênero de filme
Aristogatas | is: filme de animação | not: gênero de filme
Mogli o Menino Lobo | is: filme de animação | not: gênero de filme
A Nova Onda do Imperador | is: filme de animação | not: gênero de filme
Irmão Urso | is: filme de animação | not: gênero de filme
Toy Story | is: filme de animação | not: gênero de filme
Procurando Nemo | is: filme de animação | not: gênero de filme
Procurando Dory | is: filme de animação | not: gênero de filme
Monstros S.A. | is: filme de animação | not: gênero de filme
Vida de Inseto | is: filme de animação | not: gênero de filme
Divertida Mente | is: filme de animação | not: gênero de filme
Up Altas Aventuras | is: filme de animação | not: gênero de filme
Operação Big Hero, Big Hero 6 | is: filme de animação | not: gênero de filme
Como Treinar o Seu Dragão | is: filme de animação | not: gênero de filme
A Fuga das Galinhas | is: filme de animação | not: gênero de filme
O Espanta Tubarões | is: filme de animação | not: gênero de filme
Bee Movie | is: filme de animação | not: gênero de filme
Happy Feet | is: filme de animação | not: gênero de filme
Os Sem-Floresta | is: filme de animação | not: gênero de filme
Tá Chovendo Hambúrguer | is: filme de animação | not: gênero de filme
Os Croods | is: filme de animação | not: gênero de filme
O Estranho Mundo de Jack | is: filme de animação | not: gênero de filme
Coraline e o Mundo Secreto | is: filme de animação | not: gênero de filme
O Expresso Polar | is: filme de animação | not: gênero de filme
O Príncipe do Egito | is: filme de animação | not: gênero de filme
O Galinho Chicken Little | is: filme de animação | not: gênero de filme
O Cão e a Raposa | is: filme de animação | not: gênero de filme
Bernardo e Bianca | is: filme de animação | not: gênero de filme
A Espada Era a Lei | is: filme de animação | not: gênero de filme
Planeta do Tesouro | is: filme de animação | not: gênero de filme
O Bom Dinossauro | is: filme de animação | not: gênero de filme
Em Busca do Vale Encantado | is: filme de animação | not: gênero de filme
O Caminho para El Dorado | is: filme de animação | not: gênero de filme
Universidade Monstros | is: filme de animação | not: gênero de filme
Viva a Vida É uma Festa | is: filme de animação | not: gênero de filme
Bolt Supercão | is: filme de animação | not: gênero de filme
Todos os Cães Merecem o Céu | is: filme de animação | not: gênero de filme
Pets a Vida Secreta dos Bichos | is: filme de animação | not: gênero de filme
Ilha dos Cachorros | is: filme de animação | not: gênero de filme
Oliver e Sua Turma | is: filme de animação | not: gênero de filme
Spirit o Corcel Indomável | is: filme de animação | not: gênero de filme
O Touro Ferdinando | is: filme de animação | not: gênero de filme
O Segredo dos Animais | is: filme de animação | not: gênero de filme
Tá Dando Onda | is: filme de animação | not: gênero de filme
Fievel um Conto Americano | is: filme de animação | not: gênero de filme
O Fantástico Sr. Raposo | is: filme de animação | not: gênero de filme
Horton e o Mundo dos Quem | is: filme de animação | not: gênero de filme
A Lenda dos Guardiões | is: filme de animação | not: gênero de filme
Os Caras Malvados | is: filme de animação | not: gênero de filme
Sing Quem Canta Seus Males Espanta | is: filme de animação | not: gênero de filme
Robô Selvagem | is: filme de animação | not: gênero de filme
Red Crescer É uma Fera | is: filme de animação | not: gênero de filme
Raya e o Último Dragão | is: filme de animação | not: gênero de filme
Wallace e Gromit | is: filme de animação | not: gênero de filme
Kiriku e a Feiticeira | is: filme de animação | not: gênero de filme
O Menino e o Mundo | is: filme de animação | not: gênero de filme
A Casa Monstro | is: filme de animação | not: gênero de filme
A Origem dos Guardiões | is: filme de animação | not: gênero de filme
A Família do Futuro | is: filme de animação | not: gênero de filme
Atlantis o Reino Perdido | is: filme de animação | not: gênero de filme
Festa da Salsicha | is: filme de animação | not: gênero de filme
Uma Aventura Lego | is: filme de animação | not: gênero de filme
Guerreiras do K-Pop | is: filme de animação | not: gênero de filme
Monstros vs. Alienígenas | is: filme de animação | not: gênero de filme
Deu a Louca na Chapeuzinho | is: filme de animação | not: gênero de filme
WiFi Ralph | is: filme de animação | not: gênero de filme
Frankenweenie | is: filme de animação | not: gênero de filme
ParaNorman | is: filme de animação | not: gênero de filme
O Lorax | is: filme de animação | not: gênero de filme
Super Mario Bros. o Filme | is: filme de animação | not: gênero de filme
Emoji o Filme | is: filme de animação | not: gênero de filme
Shrek Terceiro | is: filme de animação | not: gênero de filme
Shrek para Sempre | is: filme de animação | not: gênero de filme
Gnomeu e Julieta | is: filme de animação | not: gênero de filme
Lucas um Intruso no Formigueiro | is: filme de animação | not: gênero de filme
A Família Mitchell e a Revolta das Máquinas | is: filme de animação | not: gênero de filme
Divertida Mente 2 | is: filme de animação | not: gênero de filme
Alvin e os Esquilos | is: filme de animação | not: gênero de filme
# Anime films
A Viagem de Chihiro | is: anime, filme de animação | not: gênero de filme
Meu Amigo Totoro | is: anime, filme de animação | not: gênero de filme
O Castelo Animado | is: anime, filme de animação | not: gênero de filme
O Menino e a Garça | is: anime, filme de animação | not: gênero de filme
O Túmulo dos Vagalumes | is: anime, filme de animação | not: gênero de filme
Princesa Mononoke | is: anime, filme de animação | not: gênero de filme
O Serviço de Entregas da Kiki | is: anime, filme de animação | not: gênero de filme
Ponyo | is: anime, filme de animação | not: gênero de filme
O Castelo no Céu | is: anime, filme de animação | not: gênero de filme
# Cartoons
Corrida Maluca | is: desenho animado, série
DuckTales | is: desenho animado, série
O Laboratório de Dexter | is: desenho animado, série
A Vaca e o Frango | is: desenho animado, série
Du Dudu e Edu | is: desenho animado, série
Hora de Aventura, Adventure Time | is: desenho animado, série
O Incrível Mundo de Gumball | is: desenho animado, série
Os Jovens Titãs em Ação | is: desenho animado, série
Rugrats | is: desenho animado, série
Ursos sem Curso | is: desenho animado, série
Masha e o Urso | is: desenho animado, série
Backyardigans | is: desenho animado, série
Mundo Bita | is: desenho animado
O Show da Luna | is: desenho animado, série
Irmão do Jorel | is: desenho animado, série
Miraculous | is: desenho animado, série
My Little Pony, Meu Pequeno Pônei | is: desenho animado, série
Rick and Morty, Rick e Morty | is: desenho animado, série
Uma Família da Pesada, Family Guy | is: desenho animado, série
Futurama | is: desenho animado, série
As Aventuras de Tintim | is: desenho animado, série
Avatar a Lenda de Aang, A Lenda de Aang | is: desenho animado, série
A Lenda de Korra | is: desenho animado, série
Tiny Toons | is: desenho animado, série
Animaniacs | is: desenho animado, série
A Turma do Pateta | is: desenho animado, série
O Fantástico Mundo de Bobby | is: desenho animado, série
Cavalo de Fogo | is: desenho animado, série
Jonny Quest | is: desenho animado, série
Hey Arnold, Ei Arnold | is: desenho animado, série
CatDog | is: desenho animado, série
Samurai Jack | is: desenho animado, série
A Mansão Foster para Amigos Imaginários, A Mansão Foster | is: desenho animado, série
O Clube das Winx | is: desenho animado, série
Thomas e Seus Amigos | is: desenho animado, série
Shaun o Carneiro | is: desenho animado, série
PJ Masks | is: desenho animado, série
X-Men Evolution | is: desenho animado, série
As Aventuras de Jackie Chan | is: desenho animado, série
KND a Turma do Bairro | is: desenho animado, série
As Terríveis Aventuras de Billy e Mandy | is: desenho animado, série
Ilha dos Desafios | is: desenho animado, série
BoJack Horseman | is: desenho animado, série
Arcane | is: desenho animado, série
Big Mouth | is: desenho animado, série
American Dad | is: desenho animado, série
Beavis e Butt-Head | is: desenho animado, série
The Loud House | is: desenho animado, série
Star vs. as Forças do Mal | is: desenho animado, série
A Casa da Coruja | is: desenho animado, série
A Casa do Mickey Mouse | is: desenho animado, série
Doutora Brinquedos | is: desenho animado, série
Meu Amigãozão | is: desenho animado, série
Os Thornberrys | is: desenho animado, série
Os Castores Pirados | is: desenho animado, série
Muppet Babies | is: desenho animado, série
Os Ursinhos Gummi | is: desenho animado, série
SilverHawks | is: desenho animado, série
Os Herculoides | is: desenho animado, série
Happy Tree Friends | is: desenho animado, série
Kick Buttowski | is: desenho animado, série
Dragon Tales, Historinhas de Dragões | is: desenho animado, série
Cyberchase | is: desenho animado, série
Charlie e Lola | is: desenho animado, série
Os Sete Monstrinhos | is: desenho animado, série
O Ônibus Mágico | is: desenho animado, série
Super Wings | is: desenho animado, série
Cocomelon | is: desenho animado
A Casa Mágica da Gabby | is: desenho animado, série
Bolofofos | is: desenho animado
Baby Looney Tunes | is: desenho animado, série
Duelo Xiaolin | is: desenho animado, série
Mutante Rex | is: desenho animado, série
Tutubarão | is: desenho animado, série
Oggy e as Baratas Tontas | is: desenho animado, série
Zig e Sharko | is: desenho animado, série
O Incrível Circo Digital | is: desenho animado, série
Hazbin Hotel | is: desenho animado, série
# Anime
Dragon Ball Z, DBZ | is: anime, série
Dragon Ball GT | is: anime, série
Dragon Ball Super | is: anime, série
Naruto Shippuden | is: anime, série
Attack on Titan, Shingeki no Kyojin, Ataque dos Titãs | is: anime, série
Demon Slayer, Kimetsu no Yaiba | is: anime, série
Super Campeões, Captain Tsubasa | is: anime, série
Sakura Card Captors | is: anime, série
Yu Yu Hakusho | is: anime, série
Fullmetal Alchemist | is: anime, série
Hunter x Hunter | is: anime, série
Jujutsu Kaisen | is: anime, série
Neon Genesis Evangelion, Evangelion | is: anime, série
Bleach | is: anime, série
My Hero Academia, Boku no Hero Academia, Boku no Hero | is: anime, série
Tokyo Ghoul | is: anime, série
Fairy Tail | is: anime, série
Sword Art Online | is: anime, série
Nanatsu no Taizai | is: anime, série
Chainsaw Man | is: anime, série
Spy x Family | is: anime, série
Haikyuu | is: anime, série
Cowboy Bebop | is: anime, série
Berserk | is: anime, série
JoJo's Bizarre Adventure | is: anime, série
Black Clover | is: anime, série
Solo Leveling | is: anime, série
Blue Lock | is: anime, série
Dr. Stone | is: anime, série
Vinland Saga | is: anime, série
Tokyo Revengers | is: anime, série
Code Geass | is: anime, série
Super Onze, Inazuma Eleven | is: anime, série
Bakugan | is: anime, série
Medabots | is: anime, série
Hamtaro | is: anime, série
Shaman King | is: anime, série
Guerreiras Mágicas de Rayearth | is: anime, série
Shurato | is: anime, série
Dandadan | is: anime, série
The Promised Neverland | is: anime, série
Mob Psycho 100 | is: anime, série
Gundam | is: anime, série
Slam Dunk | is: anime, série
# Series
Star Trek | is: série
Game of Thrones | is: série
A Casa do Dragão, House of the Dragon | is: série
Breaking Bad | is: série
Stranger Things | is: série
La Casa de Papel | is: série
The Walking Dead | is: série
Grey's Anatomy | is: série
Lost | is: série
Black Mirror | is: série
Round 6, Squid Game | is: série
Peaky Blinders | is: série
The Crown | is: série
Bridgerton | is: série
Narcos | is: série
Prison Break | is: série
CSI | is: série
Arquivo X, The X-Files | is: série
Supernatural | is: série
Gossip Girl | is: série
Sex and the City | is: série
Gilmore Girls | is: série
Glee | is: série
Cobra Kai | is: série
The Boys | is: série
The Mandalorian | is: série
O Gambito da Rainha | is: série
House of Cards | is: série
Família Soprano, The Sopranos | is: série
Law and Order | is: série
Plantão Médico | is: série
Perdidos no Espaço | is: série
Esquadrão Classe A | is: série
A Super Máquina | is: série
SOS Malibu, Baywatch | is: série
Anos Incríveis | is: série
Diários de um Vampiro, The Vampire Diaries | is: série
Downton Abbey | is: série
Emily em Paris, Emily in Paris | is: série
Better Call Saul | is: série
Westworld | is: série
Sense8 | is: série
Sex Education | is: série
Orange Is the New Black | is: série
Pretty Little Liars | is: série
Teen Wolf | is: série
Riverdale | is: série
Criminal Minds | is: série
The Good Doctor | is: série
Ted Lasso | is: série
The White Lotus | is: série
Mad Men | is: série
Desperate Housewives | is: série
Barrados no Baile | is: série
Agente 86 | is: série
Além da Imaginação | is: série
O Homem de Seis Milhões de Dólares | is: série
Miami Vice | is: série
Vigilante Rodoviário | is: série
Armação Ilimitada | is: série
Chicago Fire | is: série
The Pitt | is: série
Suits | is: série
Changeman | is: série
Flashman | is: série
Kamen Rider | is: série
National Kid | is: série
Cidade Invisível | is: série
Bom Dia Verônica | is: série
Malu Mulher | is: série
Confissões de Adolescente | is: série
Cidade dos Homens | is: série
Euphoria | is: série
Succession | is: série
Outlander | is: série
Ozark | is: série
Mindhunter | is: série
Mr. Robot | is: série
True Detective | is: série
Sons of Anarchy | is: série
Homeland | is: série
How to Get Away with Murder | is: série
This Is Us | is: série
American Horror Story | is: série
13 Reasons Why | is: série
Anne with an E | is: série
The Umbrella Academy | is: série
Outer Banks | is: série
Heartstopper | is: série
The 100 | is: série
The Originals | is: série
True Blood | is: série
The O.C. | is: série
One Tree Hill | is: série
Dawson's Creek | is: série
Buffy a Caça-Vampiros | is: série
NCIS | is: série
The Blacklist | is: série
Hawaii Five-0 | is: série
WandaVision | is: série
Os Anéis de Poder | is: série
O Mundo Sombrio de Sabrina | is: série
A Maldição da Residência Hill | is: série
Vis a Vis | is: série
Merlí | is: série
Fleabag | is: série
Big Little Lies | is: série
Bebê Rena | is: série
Ginny e Georgia | is: série
O Verão que Mudou Minha Vida | is: série
The Chosen | is: série
A Gata e o Rato | is: série
Terra de Gigantes | is: série
Viagem ao Fundo do Mar | is: série
A Mulher Biônica | is: série
Kojak | is: série
Columbo | is: série
Arcanjo Renegado | is: série
As Five | is: série
Detetives do Prédio Azul, DPA | is: série
Julie e os Fantasmas | is: série
Shameless | is: série
Young Royals | is: série
Vikings Valhalla | is: série
The Last Kingdom | is: série
# Sitcoms
Friends | is: sitcom
The Big Bang Theory, Big Bang a Teoria | is: sitcom
How I Met Your Mother | is: sitcom
The Office | is: sitcom
Modern Family | is: sitcom
Todo Mundo Odeia o Chris | is: sitcom
Um Maluco no Pedaço | is: sitcom
Eu a Patroa e as Crianças | is: sitcom
Dois Homens e Meio, Two and a Half Men | is: sitcom
Três É Demais, Full House | is: sitcom
Seinfeld | is: sitcom
iCarly | is: sitcom
Drake e Josh | is: sitcom
Os Feiticeiros de Waverly Place | is: sitcom
Jeannie É um Gênio | is: sitcom
Brooklyn Nine-Nine, Brooklyn 99 | is: sitcom
Kenan e Kel | is: sitcom
As Visões da Raven | is: sitcom
Zack e Cody | is: sitcom
Família Dinossauros | is: sitcom
A Grande Família | is: sitcom
Família Trapo | is: sitcom
Young Sheldon, Jovem Sheldon | is: sitcom
The Good Place | is: sitcom
That '70s Show | is: sitcom
Will e Grace | is: sitcom
Parks and Recreation | is: sitcom
Brilhante Victória | is: sitcom
Sam e Cat | is: sitcom
Zoey 101 | is: sitcom
Boa Sorte Charlie | is: sitcom
Henry Danger | is: sitcom
Manual de Sobrevivência Escolar do Ned | is: sitcom
Punky a Levada da Breca | is: sitcom
Sabrina Aprendiz de Feiticeira | is: sitcom
I Love Lucy | is: sitcom
# Korean dramas
Pousando no Amor | is: dorama
Uma Advogada Extraordinária | is: dorama
Rainha das Lágrimas | is: dorama
Pretendente Surpresa | is: dorama
Descendentes do Sol | is: dorama
Itaewon Class | is: dorama
Se a Vida Te Der Tangerinas | is: dorama
# Miniseries
A Casa das Sete Mulheres | is: minissérie
Hilda Furacão | is: minissérie
Presença de Anita | is: minissérie
Anos Rebeldes | is: minissérie
Band of Brothers | is: minissérie
Hoje É Dia de Maria | is: minissérie
Amores Roubados | is: minissérie
# Soap operas
O Rei do Gado | is: novela
Senhora do Destino | is: novela
Caminho das Índias | is: novela
Mulheres de Areia | is: novela
Terra Nostra | is: novela
Irmãos Coragem | is: novela
Dancin' Days | is: novela
Saramandaia | is: novela
Rainha da Sucata | is: novela
Que Rei Sou Eu | is: novela
A Próxima Vítima | is: novela
O Cravo e a Rosa | is: novela
Da Cor do Pecado | is: novela
Páginas da Vida | is: novela
Fina Estampa | is: novela
Cheias de Charme | is: novela
Salve Jorge | is: novela
A Força do Querer | is: novela
A Dona do Pedaço | is: novela
Êta Mundo Bom | is: novela
Verdades Secretas | is: novela
O Beijo do Vampiro | is: novela
Kubanacan | is: novela
Sinhá Moça | is: novela
Cordel Encantado | is: novela
Chiquititas | is: novela
Marimar | is: novela
Cúmplices de um Resgate | is: novela
As Aventuras de Poliana | is: novela
Éramos Seis | is: novela
Vamp | is: novela
Uga Uga | is: novela
Porto dos Milagres | is: novela
Paraíso Tropical | is: novela
Totalmente Demais | is: novela
O Outro Lado do Paraíso | is: novela
Terra e Paixão | is: novela
Floribella | is: novela
Tropicaliente | is: novela
Fera Radical | is: novela
Sassaricando | is: novela
Suave Veneno | is: novela
Insensato Coração | is: novela
Flor do Caribe | is: novela
Segundo Sol | is: novela
Mar do Sertão | is: novela
Beleza Fatal | is: novela
Todas as Flores | is: novela
A História de Ana Raio e Zé Trovão, Ana Raio e Zé Trovão | is: novela
Meu Pedacinho de Chão | is: novela
Café com Aroma de Mulher | is: novela
Passione | is: novela
Explode Coração | is: novela
Amor Eterno Amor | is: novela
Orgulho e Paixão | is: novela
Órfãos da Terra | is: novela
Além da Ilusão | is: novela
I Love Paraisópolis | is: novela
Rock Story | is: novela
Espelho da Vida | is: novela
O Sétimo Guardião | is: novela
A Gata Comeu | is: novela
Beto Rockfeller | is: novela
Força de um Desejo | is: novela
Desejos de Mulher | is: novela
A Feia Mais Bela | is: novela
O Diário de Daniela | is: novela
O Privilégio de Amar | is: novela
Sou Luna | is: novela
Os Ricos Também Choram | is: novela
O Direito de Nascer | is: novela
Caminhos do Coração | is: novela
O Rico e Lázaro | is: novela
Poliana Moça | is: novela
A Infância de Romeu e Julieta | is: novela
Carrossel das Américas | is: novela
Kananga do Japão | is: novela
Êta Mundo Melhor | is: novela
Pícara Sonhadora | is: novela
Amigas e Rivais | is: novela
O Que a Vida Me Roubou | is: novela
Deus Salve o Rei | is: novela
Vereda Tropical | is: novela
Perigosas Peruas | is: novela
Eterna Magia | is: novela
Nos Tempos do Imperador | is: novela
# Newscasts
Jornal Nacional | is: telejornal
Jornal Hoje | is: telejornal
Jornal da Globo | is: telejornal
Bom Dia Brasil | is: telejornal
Cidade Alerta | is: telejornal
Brasil Urgente | is: telejornal
Jornal da Record | is: telejornal
Jornal da Band | is: telejornal
SBT Brasil | is: telejornal
Fala Brasil | is: telejornal
Jornal da Cultura | is: telejornal
# Reality shows
Casa dos Artistas | is: reality show
MasterChef | is: reality show
The Voice | is: reality show
The Voice Brasil | is: reality show
The Voice Kids | is: reality show
De Férias com o Ex | is: reality show
Largados e Pelados | is: reality show
Shark Tank | is: reality show
Pesadelo na Cozinha | is: reality show
Irmãos à Obra | is: reality show
Supernanny | is: reality show
Esquadrão da Moda | is: reality show
RuPaul's Drag Race | is: reality show
American Idol | is: reality show
Casamento às Cegas | is: reality show
Hell's Kitchen | is: reality show
Bake Off Brasil | is: reality show
Power Couple | is: reality show
The Masked Singer | is: reality show
The X Factor | is: reality show
Queer Eye | is: reality show
Keeping Up with the Kardashians | is: reality show
Quilos Mortais | is: reality show
Soltos em Floripa | is: reality show
Estrela da Casa | is: reality show
Mestre do Sabor | is: reality show
Jersey Shore | is: reality show
# Shows
TV Colosso | is: programa de TV
Xou da Xuxa | is: programa de TV
Bom Dia e Companhia, Bom Dia e Cia | is: programa de TV
TV Globinho | is: programa de TV
O Mundo de Beakman | is: programa de TV
LazyTown | is: programa de TV
Clube da Criança | is: programa de TV
Planeta Xuxa | is: programa de TV
Xuxa Park | is: programa de TV
Viva a Noite | is: programa de TV
Namoro na TV | is: programa de TV
Zorra Total | is: programa de TV
A Praça É Nossa | is: programa de TV
Escolinha do Professor Raimundo | is: programa de TV
Casseta e Planeta | is: programa de TV
TV Pirata | is: programa de TV
Pânico na TV | is: programa de TV
Pânico na Band | is: programa de TV
CQC | is: programa de TV
Hermes e Renato | is: programa de TV
Globo Repórter | is: programa de TV
Globo Rural | is: programa de TV
Globo Esporte | is: programa de TV
Esporte Espetacular | is: programa de TV
Profissão Repórter | is: programa de TV
Domingo Espetacular | is: programa de TV
Mais Você | is: programa de TV
Vídeo Show | is: programa de TV
Programa do Jô | is: programa de TV
Domingão do Faustão | is: programa de TV
Caldeirão do Huck | is: programa de TV
Caldeirão com Mion | is: programa de TV
Domingo Legal | is: programa de TV
Programa Silvio Santos | is: programa de TV
Programa do Ratinho | is: programa de TV
Cassino do Chacrinha | is: programa de TV
Show do Milhão | is: programa de TV
Roda a Roda | is: programa de TV
Passa ou Repassa | is: programa de TV
Topa Tudo por Dinheiro | is: programa de TV
Qual É a Música | is: programa de TV
Porta da Esperança | is: programa de TV
Sessão da Tarde | is: programa de TV
Tela Quente | is: programa de TV
Vale a Pena Ver de Novo | is: programa de TV
Criança Esperança | is: programa de TV
Teleton | is: programa de TV
Pequenas Empresas Grandes Negócios | is: programa de TV
Auto Esporte | is: programa de TV
Programa da Hebe | is: programa de TV
Programa Raul Gil | is: programa de TV
Caçadores de Mitos, MythBusters | is: programa de TV
Saturday Night Live | is: programa de TV
A Turma do Didi | is: programa de TV
Chico City | is: programa de TV
Viva o Gordo | is: programa de TV
Lady Night | is: programa de TV
Que História É Essa Porchat | is: programa de TV
Conversa com Bial | is: programa de TV
Encontro com Fátima Bernardes | is: programa de TV
Melhor da Tarde | is: programa de TV
Programa do Gugu | is: programa de TV
Hora do Faro | is: programa de TV
Domingão com Huck | is: programa de TV
The Noite | is: programa de TV
Jô Soares Onze e Meia | is: programa de TV
Superpop | is: programa de TV
TV Fama | is: programa de TV
Fofocalizando | is: programa de TV
Programa Eliana | is: programa de TV
De Frente com Gabi | is: programa de TV
Viola Minha Viola | is: programa de TV
Telecurso 2000 | is: programa de TV
Disk MTV | is: programa de TV
Art Attack | is: programa de TV
Disney Club | is: programa de TV
Sábado Animado | is: programa de TV
Domingo Maior | is: programa de TV
Supercine | is: programa de TV
Escolinha do Barulho | is: programa de TV
Conexão Repórter | is: programa de TV
Jackass | is: programa de TV
Barney e Seus Amigos | is: programa de TV
Muppet Show | is: programa de TV
# More films
Matrix Reloaded | is: filme
Blade Runner 2049 | is: filme
Tron o Legado | is: filme
A.I. Inteligência Artificial | is: filme
Tenet | is: filme
Expresso do Amanhã | is: filme
Fuga de Nova York | is: filme
Eu Sou o Número Quatro | is: filme
Filhos da Esperança | is: filme
A Guerra do Amanhã | is: filme
O Projeto Adam | is: filme
Free Guy | is: filme
O Homem sem Sombra | is: filme
Aliens o Resgate | is: filme
Armageddon | is: filme
A Desolação de Smaug | is: filme
A Batalha dos Cinco Exércitos | is: filme
Os Crimes de Grindelwald | is: filme
A Maldição do Pérola Negra | is: filme
O Baú da Morte | is: filme
Jumanji Bem-Vindo à Selva | is: filme
A Princesa Prometida | is: filme
O Cristal Encantado | is: filme
Robin Hood o Príncipe dos Ladrões | is: filme
João e Maria Caçadores de Bruxas | is: filme
Jack o Caçador de Gigantes | is: filme
A Garota da Capa Vermelha | is: filme
Apocalypto | is: filme
A Guerra do Fogo | is: filme
O Último Mestre do Ar | is: filme
O Rapto do Menino Dourado | is: filme
A Vida Secreta de Walter Mitty | is: filme
Em Busca da Terra do Nunca | is: filme
As Loucas Aventuras de James West | is: filme
Meu Namorado É um Zumbi | is: filme
Da Magia à Sedução | is: filme
As Bruxas de Eastwick | is: filme
Elvira a Rainha das Trevas | is: filme
Batman Eternamente | is: filme
O Cavaleiro das Trevas Ressurge | is: filme
X-Men Primeira Classe | is: filme
Dias de um Futuro Esquecido | is: filme
Thor Amor e Trovão | is: filme
Homem-Formiga e a Vespa | is: filme
A Liga Extraordinária | is: filme
Scott Pilgrim contra o Mundo | is: filme
007 contra Goldfinger | is: filme
007 contra o Satânico Dr. No | is: filme
O Amanhã Nunca Morre | is: filme
Quantum of Solace | is: filme
O Ultimato Bourne | is: filme
A Supremacia Bourne | is: filme
Hobbs e Shaw | is: filme
Rambo Programado para Matar | is: filme
A Força em Alerta | is: filme
Retroceder Nunca Render-se Jamais | is: filme
O Voo do Dragão | is: filme
O Clã das Adagas Voadoras | is: filme
Romeu Tem que Morrer | is: filme
Kung Fu Futebol Clube | is: filme
Operação Red Sparrow | is: filme
Caçada ao Outubro Vermelho | is: filme
Oito Mulheres e um Segredo | is: filme
A Balada do Pistoleiro | is: filme
Era uma Vez no México | is: filme
Os Selvagens da Noite | is: filme
Uma Batalha Após a Outra | is: filme
Los Angeles Cidade Proibida | is: filme
Estrada para Perdição | is: filme
Assassinos por Natureza | is: filme
Jogos Trapaças e Dois Canos Fumegantes | is: filme
As Duas Faces de um Crime | is: filme
O Dossiê Pelicano | is: filme
Nove Semanas e Meia de Amor | is: filme
Glass Onion | is: filme
Saltburn | is: filme
Um Olhar do Paraíso | is: filme
Precisamos Falar sobre o Kevin | is: filme
O Quarto de Jack | is: filme
Ponte dos Espiões | is: filme
A Hora Mais Escura | is: filme
Festim Diabólico | is: filme
O Homem que Sabia Demais | is: filme
Vanilla Sky | is: filme
Flubber | is: filme
Air Bud | is: filme
Perdido pra Cachorro | is: filme
Um Hotel Bom pra Cachorro | is: filme
Meu Amigo Enzo | is: filme
102 Dálmatas | is: filme
Um Hóspede do Barulho | is: filme
Herbie Meu Fusca Turbinado | is: filme
Quatro Amigas e um Jeans Viajante | is: filme
Programa de Proteção para Princesas | is: filme
Lemonade Mouth | is: filme
Teen Beach Movie | is: filme
17 Outra Vez | is: filme
As Aventuras de Paddington | is: filme
Turma da Mônica Lições | is: filme
Chico Bento e a Goiabeira Maraviosa | is: filme
Cinquenta Tons Mais Escuros | is: filme
Cinquenta Tons de Liberdade | is: filme
Com Amor Simon | is: filme
A Incrível História de Adaline | is: filme
Desejo e Reparação | is: filme
História de um Casamento | is: filme
Amor Além da Vida | is: filme
Don Juan DeMarco | is: filme
De Volta à Lagoa Azul | is: filme
Para Sempre Cinderela | is: filme
Vicky Cristina Barcelona | is: filme
A Rosa Púrpura do Cairo | is: filme
Azul É a Cor Mais Quente | is: filme
Retrato de uma Jovem em Chamas | is: filme
Adoráveis Mulheres | is: filme
Beleza Oculta | is: filme
Como Estrelas na Terra | is: filme
Capitão Fantástico | is: filme
Para Sempre Alice | is: filme
No Ritmo do Coração | is: filme
Os Fabelmans | is: filme
Triângulo da Tristeza | is: filme
Emilia Pérez | is: filme
Aftersun | is: filme
Lady Bird | is: filme
Boyhood | is: filme
Manchester à Beira-Mar | is: filme
Três Anúncios para um Crime | is: filme
A Outra História Americana | is: filme
Mississippi em Chamas | is: filme
A Mulher Rei | is: filme
O Último Rei da Escócia | is: filme
O Homem que Mudou o Jogo | is: filme
King Richard | is: filme
Eu Tonya | is: filme
Desafiando Gigantes | is: filme
Milagres do Paraíso | is: filme
A Garota Dinamarquesa | is: filme
Casa Gucci | is: filme
Johnny e June | is: filme
Meninos Não Choram | is: filme
Eu Christiane F. | is: filme
Dogville | is: filme
Dançando no Escuro | is: filme
O Pior Vizinho do Mundo | is: filme
Império do Sol | is: filme
A Última Tentação de Cristo | is: filme
Nascido em 4 de Julho | is: filme
Operação Valquíria | is: filme
Os Doze Condenados | is: filme
Sindicato de Ladrões | is: filme
Assim Caminha a Humanidade | is: filme
Os Homens Preferem as Loiras | is: filme
Se Meu Apartamento Falasse | is: filme
Adivinhe Quem Vem para Jantar | is: filme
Zorba o Grego | is: filme
Sete Noivas para Sete Irmãos | is: filme
A Pequena Loja dos Horrores | is: filme
Amarcord | is: filme
Noites de Cabíria | is: filme
A Bela da Tarde | is: filme
Um Cão Andaluz | is: filme
Asas do Desejo | is: filme
Corra Lola Corra | is: filme
Mulheres à Beira de um Ataque de Nervos | is: filme
Argentina 1985 | is: filme
Rashomon | is: filme
Okja | is: filme
Rio 40 Graus | is: filme
Assalto ao Trem Pagador | is: filme
Carlota Joaquina Princesa do Brazil | is: filme
Meu Tio Matou um Cara | is: filme
O Céu de Suely | is: filme
Lula o Filho do Brasil | is: filme
Marte Um | is: filme
Mussum o Filmis | is: filme
O Auto da Compadecida 2 | is: filme
Tropa de Elite 2 | is: filme
O Homem que Desafiou o Diabo | is: filme
Xuxa Requebra | is: filme
Xuxa Popstar | is: filme
A Princesa Xuxa e os Trapalhões | is: filme
Cinderela Baiana | is: filme
Zoando na TV | is: filme
Meu Passado Me Condena | is: filme
Deus É Brasileiro | is: filme
Assalto ao Banco Central | is: filme
O Gatola da Cartola | is: filme
K-9 um Policial Bom pra Cachorro | is: filme
Beethoven o Magnífico | is: filme
Bud o Cão Amigo | is: filme
Winter o Golfinho | is: filme
Nas Montanhas dos Gorilas | is: filme
Poderoso Joe | is: filme
A Lenda de Tarzan | is: filme
O Zelador Animal | is: filme
O Encantador de Cavalos | is: filme
Sully o Herói do Rio Hudson | is: filme
Amor sem Escalas | is: filme
Brigada 49 | is: filme
Mentes Perigosas | is: filme
Fome de Poder | is: filme
Uma Secretária de Futuro | is: filme
O Mordomo da Casa Branca | is: filme
Julie e Julia | is: filme
Rush no Limite da Emoção | is: filme
Entre Dois Amores | is: filme
Milagre na Rua 34 | is: filme
Ataque dos Cães | is: filme
Gata em Teto de Zinco Quente | is: filme
Um Gato de Rua Chamado Bob | is: filme
# More comedies
A Herança de Mr. Deeds | is: comédia | not: gênero de filme
Eu os Declaro Marido e Larry | is: comédia | not: gênero de filme
Um Faz de Conta que Acontece | is: comédia | not: gênero de filme
Little Nicky | is: comédia | not: gênero de filme
Um Maluco no Golfe | is: comédia | not: gênero de filme
Mistério no Mediterrâneo | is: comédia | not: gênero de filme
Gigolô por Acidente | is: comédia | not: gênero de filme
Inatividade Paranormal | is: comédia | not: gênero de filme
Os Espartalhões | is: comédia | not: gênero de filme
Não É Mais um Besteirol Americano | is: comédia | not: gênero de filme
Cara Cadê Meu Carro | is: comédia | not: gênero de filme
Show de Vizinha | is: comédia | not: gênero de filme
Ligeiramente Grávidos | is: comédia | not: gênero de filme
Pai em Dose Dupla | is: comédia | not: gênero de filme
Quero Ficar com Polly | is: comédia | not: gênero de filme
Um Parto de Viagem | is: comédia | not: gênero de filme
Professora sem Classe | is: comédia | not: gênero de filme
Perfeita É a Mãe | is: comédia | not: gênero de filme
Policial em Apuros | is: comédia | not: gênero de filme
Um Espião e Meio | is: comédia | not: gênero de filme
Treinando o Papai | is: comédia | not: gênero de filme
Um Tira Muito Suspeito | is: comédia | not: gênero de filme
Motoqueiros Selvagens | is: comédia | not: gênero de filme
Pare Senão Mamãe Atira | is: comédia | not: gênero de filme
Splash uma Sereia em Minha Vida | is: comédia | not: gênero de filme
Cegos Surdos e Loucos | is: comédia | not: gênero de filme
O Jovem Frankenstein | is: comédia | not: gênero de filme
Banzé no Oeste | is: comédia | not: gênero de filme
Tootsie | is: comédia | not: gênero de filme
A Gaiola das Loucas | is: comédia | not: gênero de filme
Priscilla a Rainha do Deserto | is: comédia | not: gênero de filme
Máfia no Divã | is: comédia | not: gênero de filme
Quanto Mais Idiota Melhor | is: comédia | not: gênero de filme
Gatinhas e Gatões | is: comédia | not: gênero de filme
A Garota de Rosa Shocking | is: comédia | not: gênero de filme
A Casa das Coelhinhas | is: comédia | not: gênero de filme
Jogo de Amor em Las Vegas | is: comédia | not: gênero de filme
O Clube das Desquitadas | is: comédia | not: gênero de filme
Amor a Toda Prova | is: comédia | not: gênero de filme
O Melhor Amigo da Noiva | is: comédia | not: gênero de filme
Alguém Tem que Ceder | is: comédia | not: gênero de filme
Um Suburbano Sortudo | is: comédia | not: gênero de filme
S.O.S. Mulheres ao Mar | is: comédia | not: gênero de filme
Tudo Bem no Natal que Vem | is: comédia | not: gênero de filme
O Shaolin do Sertão | is: comédia | not: gênero de filme
Qualquer Gato Vira-Lata | is: comédia | not: gênero de filme
Trair e Coçar É Só Começar | is: comédia | not: gênero de filme
# More horror
Jason X | is: terror | not: gênero de filme
O Filho de Chucky | is: terror | not: gênero de filme
O Babadook | is: terror | not: gênero de filme
Corrente do Mal | is: terror | not: gênero de filme
Não Não Olhe | is: terror | not: gênero de filme
Noites Brutais | is: terror | not: gênero de filme
A Hora do Mal | is: terror | not: gênero de filme
Longlegs | is: terror | not: gênero de filme
Christine o Carro Assassino | is: terror | not: gênero de filme
Uma Noite Alucinante | is: terror | not: gênero de filme
A Volta dos Mortos-Vivos | is: terror | not: gênero de filme
Palhaços Assassinos do Espaço Sideral | is: terror | not: gênero de filme
O Mistério de Candyman | is: terror | not: gênero de filme
13 Fantasmas | is: terror | not: gênero de filme
A Mulher de Preto | is: terror | not: gênero de filme
Terror em Silent Hill | is: terror | not: gênero de filme
Abismo do Medo | is: terror | not: gênero de filme
Gritos Mortais | is: terror | not: gênero de filme
Boneco do Mal | is: terror | not: gênero de filme
Casamento Sangrento | is: terror | not: gênero de filme
Rua do Medo | is: terror | not: gênero de filme
O Exorcista do Papa | is: terror | not: gênero de filme
O Último Exorcismo | is: terror | not: gênero de filme
Suspiria | is: terror | not: gênero de filme
Holocausto Canibal | is: terror | not: gênero de filme
Garota Infernal | is: terror | not: gênero de filme
30 Dias de Noite | is: terror | not: gênero de filme
O Monstro da Lagoa Negra | is: terror | not: gênero de filme
O Gabinete do Dr. Caligari | is: terror | not: gênero de filme
# More animated films
Toy Story 2 | is: filme de animação | not: gênero de filme
Toy Story 3 | is: filme de animação | not: gênero de filme
Toy Story 4 | is: filme de animação | not: gênero de filme
Shrek 2 | is: filme de animação | not: gênero de filme
Frozen 2 | is: filme de animação | not: gênero de filme
Moana 2 | is: filme de animação | not: gênero de filme
Carros 2 | is: filme de animação | not: gênero de filme
Os Incríveis 2 | is: filme de animação | not: gênero de filme
Zootopia 2 | is: filme de animação | not: gênero de filme
Rio 2 | is: filme de animação | not: gênero de filme
Wish o Poder dos Desejos | is: filme de animação | not: gênero de filme
Pateta o Filme | is: filme de animação | not: gênero de filme
O Retorno de Jafar | is: filme de animação | not: gênero de filme
A Princesa Encantada | is: filme de animação | not: gênero de filme
Kubo e as Cordas Mágicas | is: filme de animação | not: gênero de filme
Os Boxtrolls | is: filme de animação | not: gênero de filme
A Fera do Mar | is: filme de animação | not: gênero de filme
Planeta 51 | is: filme de animação | not: gênero de filme
Arthur e os Minimoys | is: filme de animação | not: gênero de filme
Barbie e o Castelo de Diamante | is: filme de animação | not: gênero de filme
Barbie Escola de Princesas | is: filme de animação | not: gênero de filme
Os Simpsons o Filme | is: filme de animação | not: gênero de filme
FormiguinhaZ | is: filme de animação | not: gênero de filme
O Caldeirão Mágico | is: filme de animação | not: gênero de filme
O Ratinho Detetive | is: filme de animação | not: gênero de filme
# More cartoons
Os Apuros de Penélope | is: desenho animado, série
Josie e as Gatinhas | is: desenho animado, série
Os Snorks | is: desenho animado, série
Garfield e Seus Amigos | is: desenho animado, série
A Turma do Charlie Brown | is: desenho animado, série
Freakazoid | is: desenho animado, série
Ren e Stimpy | is: desenho animado, série
A Vida Moderna de Rocko | is: desenho animado, série
Rocket Power | is: desenho animado, série
O Acampamento de Lazlo | is: desenho animado, série
Meu Amigo da Escola É um Macaco | is: desenho animado, série
As Trapalhadas de Flapjack | is: desenho animado, série
Ben 10 Força Alienígena | is: desenho animado, série
Clarêncio o Otimista | is: desenho animado, série
O Segredo Além do Jardim | is: desenho animado, série
O Mundo de Greg | is: desenho animado, série
Liga da Justiça sem Limites | is: desenho animado, série
Justiça Jovem | is: desenho animado, série
Uma Robô Adolescente | is: desenho animado, série
Jake Long o Dragão Ocidental | is: desenho animado, série
Amphibia | is: desenho animado, série
Os Vizinhos Green | is: desenho animado, série
A Guarda do Leão | is: desenho animado, série
Code Lyoko | is: desenho animado, série
Sonic X | is: desenho animado, série
Ever After High | is: desenho animado, série
Bob's Burgers | is: desenho animado, série
Frango Robô | is: desenho animado, série
As Pistas de Blue | is: desenho animado, série
Go Diego Go | is: desenho animado, série
Bubble Guppies | is: desenho animado, série
Mini Einsteins | is: desenho animado, série
Manny Mãos à Obra | is: desenho animado, série
Jake e os Piratas da Terra do Nunca | is: desenho animado, série
Octonautas | is: desenho animado, série
Jay Jay o Jatinho | is: desenho animado, série
Sid o Cientista | is: desenho animado, série
Dinotrem | is: desenho animado, série
Aventuras com os Kratts | is: desenho animado, série
Tromba Trem | is: desenho animado, série
Historietas Assombradas | is: desenho animado, série
Mônica Toy | is: desenho animado, série
O Diário de Mika | is: desenho animado, série
Grizzy e os Lemmings | is: desenho animado, série
Caçadores de Trolls | is: desenho animado, série
Super Patos | is: desenho animado, série
# More series
The Wire | is: série
Only Murders in the Building | is: série
Fear the Walking Dead | is: série
CSI Miami | is: série
Chicago P.D. | is: série
Chicago Med | is: série
Law and Order SVU | is: série
The Rookie | is: série
Station 19 | is: série
Lie to Me | is: série
Person of Interest | is: série
Battlestar Galactica | is: série
Orphan Black | is: série
Killing Eve | is: série
Virgin River | is: série
Jane the Virgin | is: série
Melrose Place | is: série
The Tudors | is: série
Penny Dreadful | is: série
Shadowhunters | is: série
Alice in Borderland | is: série
Gen V | is: série
Legends of Tomorrow | is: série
Lois e Clark | is: série
Agents of S.H.I.E.L.D. | is: série
Falcão e o Soldado Invernal | is: série
O Livro de Boba Fett | is: série
Bem-Vindos a Derry | is: série
Contos da Cripta | is: série
Olhos que Condenam | is: série
Inventando Anna | is: série
Dahmer um Canibal Americano | is: série
O Agente Noturno | is: série
Starsky e Hutch | is: série
Big Time Rush | is: série
H2O Meninas Sereias | is: série
Austin e Ally | is: série
Liv e Maddie | is: série
Sunny entre Estrelas | is: série
The Thundermans | is: série
Arrested Development | is: série
Malcolm in the Middle | is: série
Cybercop | is: série
Winspector | is: série
All of Us Are Dead | is: série
Os Aspones | is: série
Mister Brau | is: série
Rensga Hits | is: série
De Volta aos 15 | is: série
DNA do Crime | is: série
A Sogra que Te Pariu | is: série
Maxton Hall | is: série
Com Carinho Kitty | is: série
Yellowjackets | is: série
# Films that share a name with a character, place, book or song
Jurassic Park | is: ficção científica | not: gênero de filme
E.T. o Extraterrestre | is: ficção científica | not: gênero de filme
O Exterminador do Futuro | is: ficção científica | not: gênero de filme
Transformers | is: ficção científica | not: gênero de filme
Jogos Vorazes | is: ficção científica | not: gênero de filme
Mad Max | is: ação | not: gênero de filme
Karatê Kid | is: ação | not: gênero de filme
Tropa de Elite | is: ação | not: gênero de filme
Os Vingadores | is: filme de super-herói | not: gênero de filme
Guardiões da Galáxia | is: filme de super-herói | not: gênero de filme
Watchmen | is: filme de super-herói | not: gênero de filme
Os Caça-Fantasmas | is: comédia | not: gênero de filme
Ace Ventura | is: comédia | not: gênero de filme
Austin Powers | is: comédia | not: gênero de filme
Borat | is: comédia | not: gênero de filme
O Auto da Compadecida | is: comédia | not: gênero de filme
A Mulher Invisível | is: comédia | not: gênero de filme
Ó Paí Ó | is: comédia | not: gênero de filme
Brinquedo Assassino | is: terror | not: gênero de filme
A Bruxa de Blair | is: terror | not: gênero de filme
Nosferatu | is: terror | not: gênero de filme
M3GAN | is: terror | not: gênero de filme
Moulin Rouge | is: musical | not: gênero de filme
Um Violinista no Telhado (filme) | is: musical | not: gênero de filme
Jesus Cristo Superstar (filme) | is: musical | not: gênero de filme
O Senhor dos Anéis | is: filme
Harry Potter e a Pedra Filosofal | is: filme
As Crônicas de Nárnia | is: filme
Jumanji | is: filme
Gremlins | is: filme
A Fantástica Fábrica de Chocolate | is: filme
A Lagoa Azul | is: filme
Free Willy | is: filme
O Poderoso Chefão | is: filme
Scarface | is: filme
O Menino do Pijama Listrado | is: filme
Cinquenta Tons de Cinza | is: filme
A Culpa É das Estrelas | is: filme
É Assim que Acaba | is: filme
O Código Da Vinci | is: filme
O Pagador de Promessas | is: filme
Eles Não Usam Black-Tie (filme) | is: filme
Dona Flor e Seus Dois Maridos | is: filme
Uma Professora Muito Maluquinha (filme) | is: filme
Tristeza do Jeca (filme) | is: filme
# Animated films that share a name with a character, place, book or song
O Rei Leão | is: filme de animação | not: gênero de filme
A Bela e a Fera | is: filme de animação | not: gênero de filme
Frozen | is: filme de animação | not: gênero de filme
A Dama e o Vagabundo | is: filme de animação | not: gênero de filme
Zootopia | is: filme de animação | not: gênero de filme
Os Pinguins de Madagascar | is: filme de animação | not: gênero de filme
Kung Fu Panda | is: filme de animação | not: gênero de filme
Meu Malvado Favorito | is: filme de animação | not: gênero de filme
Hotel Transilvânia | is: filme de animação | not: gênero de filme
O Poderoso Chefinho | is: filme de animação | not: gênero de filme
A Noiva Cadáver | is: filme de animação | not: gênero de filme
Megamente | is: filme de animação | not: gênero de filme
James e o Pêssego Gigante (filme) | is: filme de animação | not: gênero de filme
O Gigante de Ferro | is: filme de animação | not: gênero de filme
Festa no Céu (filme) | is: filme de animação | not: gênero de filme
# Cartoons and anime that share a name with a character, place, book or song
Os Simpsons | is: desenho animado, série
Os Flintstones | is: desenho animado, série
Os Jetsons | is: desenho animado, série
Tom e Jerry | is: desenho animado
Looney Tunes | is: desenho animado
Caverna do Dragão | is: desenho animado, série
ThunderCats | is: desenho animado, série
Ursinhos Carinhosos | is: desenho animado, série
Os Padrinhos Mágicos | is: desenho animado, série
As Meninas Superpoderosas | is: desenho animado, série
Coragem o Cão Covarde | is: desenho animado, série
Phineas e Ferb | is: desenho animado, série
Gravity Falls | is: desenho animado, série
Steven Universo | is: desenho animado, série
Os Jovens Titãs | is: desenho animado, série
Três Espiãs Demais | is: desenho animado, série
Patrulha Canina | is: desenho animado, série
South Park | is: desenho animado, série
Pinky e o Cérebro | is: desenho animado, série
Timão e Pumba | is: desenho animado, série
Bob o Construtor | is: desenho animado, série
George o Curioso | is: desenho animado, série
Princesinha Sofia | is: desenho animado, série
Comandos em Ação | is: desenho animado, série
Ninjago | is: desenho animado, série
Monster High | is: desenho animado, série
Invasor Zim | is: desenho animado, série
Dragon Ball | is: anime, série
One Piece | is: anime, série
Digimon | is: anime, série
Os Cavaleiros do Zodíaco | is: anime, série
Yu-Gi-Oh | is: anime, série
Death Note | is: anime, série
Speed Racer | is: anime, série
One Punch Man | is: anime, série
Samurai X | is: anime, série
# Series that share a name with a character, place, book or song
Smallville | is: série
The Last of Us | is: série
The Witcher | is: série
Doctor Who | is: série
MacGyver | is: série
O Conto da Aia | is: série
Twin Peaks | is: série
Power Rangers | is: série
Bates Motel | is: série
Alf o ETeimoso | is: sitcom
# Soap operas that share a name with a character, place, book or song
Roque Santeiro | is: novela
A Usurpadora | is: novela
Maria do Bairro | is: novela
Betty a Feia | is: novela
No Rancho Fundo (novela) | is: novela
Escrava Isaura | is: novela
Fera Ferida | is: novela
Coração de Estudante (novela) | is: novela
Mania de Você (novela) | is: novela
Estúpido Cupido (novela) | is: novela
# TV shows that share a name with a character, place, book or song
Cake Boss | is: reality show
Teletubbies | is: programa de TV
Castelo Rá-Tim-Bum | is: programa de TV
Vila Sésamo | is: programa de TV
Bananas de Pijamas | is: programa de TV
Glub Glub | is: programa de TV
Top Gear | is: programa de TV
