format: 1
# Well-known films, series, cartoons, soap operas and TV shows.

[geral]
# Science fiction
Star Wars, Guerra nas Estrelas | is: ficção científica
O Império Contra-Ataca | is: ficção científica
O Retorno de Jedi | is: ficção científica
A Ameaça Fantasma | is: ficção científica
O Ataque dos Clones | is: ficção científica
A Vingança dos Sith | is: ficção científica
O Despertar da Força | is: ficção científica
Os Últimos Jedi | is: ficção científica
A Ascensão Skywalker | is: ficção científica
Rogue One | is: ficção científica
De Volta para o Futuro, De Volta pro Futuro, Back to the Future | is: ficção científica
Jurassic World | is: ficção científica
Matrix | is: ficção científica
Blade Runner, O Caçador de Androides | is: ficção científica
Alien o Oitavo Passageiro | is: ficção científica
Planeta dos Macacos | is: ficção científica
Homens de Preto, MIB, Men in Black | is: ficção científica
Independence Day | is: ficção científica
Interestelar | is: ficção científica
Perdido em Marte | is: ficção científica
2001 Uma Odisseia no Espaço, Uma Odisseia no Espaço | is: ficção científica
Guerra dos Mundos | is: ficção científica
O Dia Depois de Amanhã | is: ficção científica
Eu Sou a Lenda | is: ficção científica
O Quinto Elemento | is: ficção científica
Maze Runner | is: ficção científica
Contatos Imediatos do Terceiro Grau | is: ficção científica
O Vingador do Futuro | is: ficção científica
Minority Report | is: ficção científica
Eu Robô | is: ficção científica
O Homem Bicentenário | is: ficção científica
Tron | is: ficção científica
Jogador Número 1 | is: ficção científica
Distrito 9 | is: ficção científica
No Limite do Amanhã | is: ficção científica
O Dia em que a Terra Parou | is: ficção científica
O Enigma de Outro Mundo | is: ficção científica
O Segredo do Abismo | is: ficção científica
Tropas Estelares | is: ficção científica
Marte Ataca | is: ficção científica
Os Doze Macacos | is: ficção científica
Gigantes de Aço | is: ficção científica
Gattaca | is: ficção científica
Ex Machina | is: ficção científica
Elysium | is: ficção científica
Waterworld | is: ficção científica
O Preço do Amanhã | is: ficção científica
Alita Anjo de Combate | is: ficção científica
O Homem do Futuro | is: ficção científica
Viagem Insólita | is: ficção científica
Cocoon | is: ficção científica
Soldado Universal | is: ficção científica
Mickey 17 | is: ficção científica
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
Vingadores Ultimato | is: filme de super-herói
Vingadores Guerra Infinita, Guerra Infinita | is: filme de super-herói
Vingadores Era de Ultron, Era de Ultron | is: filme de super-herói
Esquadrão Suicida | is: filme de super-herói
Batman o Cavaleiro das Trevas | is: filme de super-herói
Batman Begins | is: filme de super-herói
Batman vs Superman | is: filme de super-herói
Capitão América Guerra Civil | is: filme de super-herói
Thor Ragnarok | is: filme de super-herói
Homem-Aranha Sem Volta para Casa | is: filme de super-herói
Homem-Aranha Longe de Casa | is: filme de super-herói
Homem-Aranha de Volta ao Lar | is: filme de super-herói
O Espetacular Homem-Aranha | is: filme de super-herói
Homem-Aranha no Aranhaverso | is: filme de super-herói
Deadpool e Wolverine | is: filme de super-herói
Wakanda para Sempre | is: filme de super-herói
Doutor Estranho no Multiverso da Loucura | is: filme de super-herói
Kick-Ass | is: filme de super-herói
Super Escola de Heróis | is: filme de super-herói
# Action
Missão Impossível, Mission Impossible | is: ação
Velozes e Furiosos, Fast and Furious | is: ação
Duro de Matar, Die Hard | is: ação
Máquina Mortífera | is: ação
Top Gun, Ases Indomáveis | is: ação
Top Gun Maverick | is: ação
Kill Bill | is: ação
Cassino Royale | is: ação
Operação Skyfall, Skyfall | is: ação
Busca Implacável | is: ação
Operação Dragão | is: ação
O Grande Dragão Branco | is: ação
Sr. e Sra. Smith | is: ação
Comando para Matar | is: ação
A Identidade Bourne | is: ação
Carga Explosiva | is: ação
Kingsman | is: ação
Con Air | is: ação
Em Ritmo de Fuga, Baby Driver | is: ação
Caçadores de Emoção | is: ação
True Lies | is: ação
Stallone Cobra | is: ação
Triplo X | is: ação
Desafio em Tóquio | is: ação
Invasão à Casa Branca | is: ação
O Último Grande Herói | is: ação
Kung-Fusão | is: ação
Sem Tempo para Morrer | is: ação
Mad Max Estrada da Fúria | is: ação
Anjos da Noite | is: ação
O Livro de Eli | is: ação
Chamas da Vingança | is: ação
Bater ou Correr | is: ação
Tango e Cash | is: ação
Falcão o Campeão dos Campeões | is: ação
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
O Resgate do Soldado Ryan | is: filme de guerra
Apocalypse Now | is: filme de guerra
Platoon | is: filme de guerra
Nascido para Matar | is: filme de guerra
Até o Último Homem | is: filme de guerra
Sniper Americano | is: filme de guerra
Nada de Novo no Front | is: filme de guerra
A Ponte do Rio Kwai | is: filme de guerra
Falcão Negro em Perigo | is: filme de guerra
Dunkirk | is: filme de guerra
Cartas de Iwo Jima | is: filme de guerra
Além da Linha Vermelha | is: filme de guerra
Fomos Heróis | is: filme de guerra
Os Canhões de Navarone | is: filme de guerra
# Westerns
Django Livre | is: faroeste
Três Homens em Conflito, O Bom o Mau e o Feio | is: faroeste
Era uma Vez no Oeste | is: faroeste
Sete Homens e um Destino | is: faroeste
Os Oito Odiados | is: faroeste
Bravura Indômita | is: faroeste
Por um Punhado de Dólares | is: faroeste
Os Brutos Também Amam | is: faroeste
Rastros de Ódio | is: faroeste
No Tempo das Diligências | is: faroeste
O Dólar Furado | is: faroeste
# Musicals
Cantando na Chuva | is: musical
A Noviça Rebelde | is: musical
La La Land | is: musical
Grease, Nos Tempos da Brilhantina | is: musical
High School Musical | is: musical
O Rei do Show | is: musical
Amor Sublime Amor, West Side Story | is: musical
Wicked | is: musical
Hairspray | is: musical
Camp Rock | is: musical
My Fair Lady | is: musical
Dreamgirls | is: musical
The Rocky Horror Picture Show | is: musical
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
Como Se Fosse a Primeira Vez | is: comédia romântica
Um Lugar Chamado Notting Hill | is: comédia romântica
O Diário de Bridget Jones | is: comédia romântica
De Repente 30 | is: comédia romântica
Simplesmente Amor | is: comédia romântica
O Casamento do Meu Melhor Amigo | is: comédia romântica
10 Coisas que Eu Odeio em Você | is: comédia romântica
Quatro Casamentos e um Funeral | is: comédia romântica
Noiva em Fuga | is: comédia romântica
Vestida para Casar | is: comédia romântica
Como Perder um Homem em 10 Dias | is: comédia romântica
O Amor Não Tira Férias | is: comédia romântica
500 Dias com Ela | is: comédia romântica
Para Todos os Garotos que Já Amei | is: comédia romântica
Quem Vai Ficar com Mary | is: comédia romântica
Esposa de Mentirinha | is: comédia romântica
Harry e Sally | is: comédia romântica
Hitch Conselheiro Amoroso | is: comédia romântica
Do que as Mulheres Gostam | is: comédia romântica
Ele Não Está Tão a Fim de Você | is: comédia romântica
Sintonia de Amor | is: comédia romântica
Noivo Neurótico Noiva Nervosa | is: comédia romântica
# Comedies
Meninas Malvadas, Mean Girls | is: comédia
Legalmente Loira | is: comédia
As Patricinhas de Beverly Hills | is: comédia
Esqueceram de Mim | is: comédia
Curtindo a Vida Adoidado | is: comédia
Debi e Loide | is: comédia
Se Beber Não Case | is: comédia
American Pie | is: comédia
Todo Mundo em Pânico | is: comédia
Uma Babá Quase Perfeita | is: comédia
Um Príncipe em Nova York | is: comédia
Um Tira da Pesada | is: comédia
Loucademia de Polícia | is: comédia
Corra que a Polícia Vem Aí | is: comédia
Jamaica Abaixo de Zero | is: comédia
Johnny English | is: comédia
Zumbilândia | is: comédia
Feitiço do Tempo | is: comédia
O Professor Aloprado | is: comédia
Vovó Zona | is: comédia
Norbit | is: comédia
Entrando numa Fria | is: comédia
Apertem os Cintos o Piloto Sumiu | is: comédia
Quanto Mais Quente Melhor | is: comédia
O Pecado Mora ao Lado | is: comédia
Um Peixe Chamado Wanda | is: comédia
Um Tira no Jardim de Infância | is: comédia
Os Irmãos Cara de Pau | is: comédia
Os Deuses Devem Estar Loucos | is: comédia
Missão Madrinha de Casamento | is: comédia
Sexta-Feira Muito Louca | is: comédia
Operação Cupido | is: comédia
Doze É Demais | is: comédia
Três Solteirões e um Bebê | is: comédia
Ninguém Segura Este Bebê | is: comédia
Um Herói de Brinquedo | is: comédia
Meu Papai É Noel | is: comédia
Férias Frustradas | is: comédia
Um Morto Muito Louco | is: comédia
Um Ratinho Encrenqueiro | is: comédia
Dr. Dolittle | is: comédia
Superbad | is: comédia
Zoolander | is: comédia
Eu Eu Mesmo e Irene | is: comédia
As Loucuras de Dick e Jane | is: comédia
A Volta do Todo Poderoso | is: comédia
O Virgem de 40 Anos | is: comédia
Penetras Bons de Bico | is: comédia
Família do Bagulho | is: comédia
Quero Matar Meu Chefe | is: comédia
Trovão Tropical | is: comédia
Top Gang | is: comédia
A Vida de Brian | is: comédia
Monty Python em Busca do Cálice Sagrado | is: comédia
Zohan | is: comédia
Cada um Tem a Gêmea que Merece | is: comédia
A Creche do Papai | is: comédia
Operação Babá | is: comédia
Garota Veneno | is: comédia
Projeto X | is: comédia
Porky's | is: comédia
A Vingança dos Nerds | is: comédia
Nacho Libre | is: comédia
As Férias de Mr. Bean | is: comédia
A Morte lhe Cai Bem | is: comédia
Os Delírios de Consumo de Becky Bloom | is: comédia
Noivas em Guerra | is: comédia
Minha Mãe É uma Peça | is: comédia
Até que a Sorte nos Separe | is: comédia
O Candidato Honesto | is: comédia
Cine Holliúdy | is: comédia
Os Saltimbancos Trapalhões | is: comédia
Lisbela e o Prisioneiro | is: comédia
Minha Vida em Marte | is: comédia
Os Homens São de Marte e É pra Lá que Eu Vou | is: comédia
Loucas pra Casar | is: comédia
Tô Ryca | is: comédia
Saneamento Básico o Filme | is: comédia
# Horror
A Hora do Pesadelo | is: terror
Jogos Mortais | is: terror
Invocação do Mal | is: terror
Atividade Paranormal | is: terror
O Massacre da Serra Elétrica | is: terror
O Bebê de Rosemary | is: terror
It a Coisa | is: terror
A Noite dos Mortos-Vivos | is: terror
Carrie a Estranha | is: terror
Cemitério Maldito | is: terror
A Lenda do Cavaleiro sem Cabeça | is: terror
A Casa de Cera | is: terror
Madrugada dos Mortos | is: terror
Invasão Zumbi | is: terror
Eu Sei o que Vocês Fizeram no Verão Passado | is: terror
O Telefone Preto | is: terror
Uma Noite de Crime | is: terror
Um Lobisomem Americano em Londres | is: terror
O Exorcismo de Emily Rose | is: terror
Olhos Famintos | is: terror
Pânico na Floresta | is: terror
A Morte do Demônio, Evil Dead | is: terror
Hellraiser | is: terror
Midsommar | is: terror
Terrifier | is: terror
A Centopeia Humana | is: terror
Colheita Maldita | is: terror
Horror em Amityville | is: terror
A Hora do Espanto | is: terror
O Homem nas Trevas | is: terror
Quando as Luzes se Apagam | is: terror
A Morte Te Dá Parabéns | is: terror
A Noiva de Chucky | is: terror
Freddy vs. Jason | is: terror
Drácula de Bram Stoker | is: terror
Viagem Maldita | is: terror
O Segredo da Cabana | is: terror
Arraste-me para o Inferno | is: terror
À Meia-Noite Levarei Sua Alma | is: terror
A Maldição da Chorona | is: terror
A Bolha Assassina | is: terror
Poltergeist o Fenômeno | is: terror
Extermínio a Evolução | is: terror
# Thrillers
O Silêncio dos Inocentes | is: suspense
Um Corpo que Cai | is: suspense
Janela Indiscreta | is: suspense
Instinto Selvagem | is: suspense
Ilha do Medo | is: suspense
Seven os Sete Crimes Capitais | is: suspense
Garota Exemplar | is: suspense
O Colecionador de Ossos | is: suspense
Bird Box | is: suspense
Disque M para Matar | is: suspense
Intriga Internacional | is: suspense
Louca Obsessão | is: suspense
Cabo do Medo | is: suspense
Psicopata Americano | is: suspense
A Mão que Balança o Berço | is: suspense
Dormindo com o Inimigo | is: suspense
O Talentoso Ripley | is: suspense
A Garota no Trem | is: suspense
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
A Marcha dos Pinguins | is: documentário
Super Size Me | is: documentário
Professor Polvo | is: documentário
Democracia em Vertigem | is: documentário
O Dilema das Redes | is: documentário
Cabra Marcado para Morrer | is: documentário
Tiros em Columbine | is: documentário
O Golpista do Tinder | is: documentário
Ônibus 174 | is: documentário
# Animated films
Branca de Neve e os Sete Anões | is: desenho animado, filme
A Princesa e o Sapo | is: desenho animado, filme
Lilo e Stitch | is: desenho animado, filme
101 Dálmatas | is: desenho animado, filme
Aristogatas | is: desenho animado, filme
Mogli o Menino Lobo | is: desenho animado, filme
A Nova Onda do Imperador | is: desenho animado, filme
Irmão Urso | is: desenho animado, filme
Toy Story | is: desenho animado, filme
Procurando Nemo | is: desenho animado, filme
Procurando Dory | is: desenho animado, filme
Monstros S.A. | is: desenho animado, filme
Vida de Inseto | is: desenho animado, filme
Divertida Mente | is: desenho animado, filme
Up Altas Aventuras | is: desenho animado, filme
Operação Big Hero, Big Hero 6 | is: desenho animado, filme
Como Treinar o Seu Dragão | is: desenho animado, filme
A Fuga das Galinhas | is: desenho animado, filme
O Espanta Tubarões | is: desenho animado, filme
Bee Movie | is: desenho animado, filme
Happy Feet | is: desenho animado, filme
Os Sem-Floresta | is: desenho animado, filme
Tá Chovendo Hambúrguer | is: desenho animado, filme
Os Croods | is: desenho animado, filme
O Estranho Mundo de Jack | is: desenho animado, filme
Coraline e o Mundo Secreto | is: desenho animado, filme
O Expresso Polar | is: desenho animado, filme
O Príncipe do Egito | is: desenho animado, filme
O Galinho Chicken Little | is: desenho animado, filme
O Cão e a Raposa | is: desenho animado, filme
Bernardo e Bianca | is: desenho animado, filme
A Espada Era a Lei | is: desenho animado, filme
Planeta do Tesouro | is: desenho animado, filme
O Bom Dinossauro | is: desenho animado, filme
Em Busca do Vale Encantado | is: desenho animado, filme
O Caminho para El Dorado | is: desenho animado, filme
Universidade Monstros | is: desenho animado, filme
Viva a Vida É uma Festa | is: desenho animado, filme
Bolt Supercão | is: desenho animado, filme
Todos os Cães Merecem o Céu | is: desenho animado, filme
Pets a Vida Secreta dos Bichos | is: desenho animado, filme
Ilha dos Cachorros | is: desenho animado, filme
Oliver e Sua Turma | is: desenho animado, filme
Spirit o Corcel Indomável | is: desenho animado, filme
O Touro Ferdinando | is: desenho animado, filme
O Segredo dos Animais | is: desenho animado, filme
Tá Dando Onda | is: desenho animado, filme
Fievel um Conto Americano | is: desenho animado, filme
O Fantástico Sr. Raposo | is: desenho animado, filme
Horton e o Mundo dos Quem | is: desenho animado, filme
A Lenda dos Guardiões | is: desenho animado, filme
Os Caras Malvados | is: desenho animado, filme
Sing Quem Canta Seus Males Espanta | is: desenho animado, filme
Robô Selvagem | is: desenho animado, filme
Red Crescer É uma Fera | is: desenho animado, filme
Raya e o Último Dragão | is: desenho animado, filme
Wallace e Gromit | is: desenho animado, filme
Kiriku e a Feiticeira | is: desenho animado, filme
O Menino e o Mundo | is: desenho animado, filme
A Casa Monstro | is: desenho animado, filme
A Origem dos Guardiões | is: desenho animado, filme
A Família do Futuro | is: desenho animado, filme
Atlantis o Reino Perdido | is: desenho animado, filme
Festa da Salsicha | is: desenho animado, filme
Uma Aventura Lego | is: desenho animado, filme
Guerreiras do K-Pop | is: desenho animado, filme
Monstros vs. Alienígenas | is: desenho animado, filme
Deu a Louca na Chapeuzinho | is: desenho animado, filme
WiFi Ralph | is: desenho animado, filme
Frankenweenie | is: desenho animado, filme
ParaNorman | is: desenho animado, filme
O Lorax | is: desenho animado, filme
Super Mario Bros. o Filme | is: desenho animado, filme
Emoji o Filme | is: desenho animado, filme
Shrek Terceiro | is: desenho animado, filme
Shrek para Sempre | is: desenho animado, filme
Gnomeu e Julieta | is: desenho animado, filme
Lucas um Intruso no Formigueiro | is: desenho animado, filme
A Família Mitchell e a Revolta das Máquinas | is: desenho animado, filme
Divertida Mente 2 | is: desenho animado, filme
Alvin e os Esquilos | is: desenho animado, filme
# Anime films
A Viagem de Chihiro | is: anime, filme
Meu Amigo Totoro | is: anime, filme
O Castelo Animado | is: anime, filme
O Menino e a Garça | is: anime, filme
O Túmulo dos Vagalumes | is: anime, filme
Princesa Mononoke | is: anime, filme
O Serviço de Entregas da Kiki | is: anime, filme
Ponyo | is: anime, filme
O Castelo no Céu | is: anime, filme
# Cartoons
Corrida Maluca | is: desenho animado
DuckTales | is: desenho animado
O Laboratório de Dexter | is: desenho animado
A Vaca e o Frango | is: desenho animado
Du Dudu e Edu | is: desenho animado
Hora de Aventura, Adventure Time | is: desenho animado
O Incrível Mundo de Gumball | is: desenho animado
Os Jovens Titãs em Ação | is: desenho animado
Rugrats | is: desenho animado
Ursos sem Curso | is: desenho animado
Masha e o Urso | is: desenho animado
Backyardigans | is: desenho animado
Mundo Bita | is: desenho animado
O Show da Luna | is: desenho animado
Irmão do Jorel | is: desenho animado
Miraculous | is: desenho animado
My Little Pony, Meu Pequeno Pônei | is: desenho animado
Rick and Morty, Rick e Morty | is: desenho animado
Uma Família da Pesada, Family Guy | is: desenho animado
Futurama | is: desenho animado
As Aventuras de Tintim | is: desenho animado
Avatar a Lenda de Aang, A Lenda de Aang | is: desenho animado
A Lenda de Korra | is: desenho animado
Tiny Toons | is: desenho animado
Animaniacs | is: desenho animado
A Turma do Pateta | is: desenho animado
O Fantástico Mundo de Bobby | is: desenho animado
Cavalo de Fogo | is: desenho animado
Jonny Quest | is: desenho animado
Hey Arnold, Ei Arnold | is: desenho animado
CatDog | is: desenho animado
Samurai Jack | is: desenho animado
A Mansão Foster para Amigos Imaginários, A Mansão Foster | is: desenho animado
O Clube das Winx | is: desenho animado
Thomas e Seus Amigos | is: desenho animado
Shaun o Carneiro | is: desenho animado
PJ Masks | is: desenho animado
X-Men Evolution | is: desenho animado
As Aventuras de Jackie Chan | is: desenho animado
KND a Turma do Bairro | is: desenho animado
As Terríveis Aventuras de Billy e Mandy | is: desenho animado
Ilha dos Desafios | is: desenho animado
BoJack Horseman | is: desenho animado
Arcane | is: desenho animado
Big Mouth | is: desenho animado
American Dad | is: desenho animado
Beavis e Butt-Head | is: desenho animado
The Loud House | is: desenho animado
Star vs. as Forças do Mal | is: desenho animado
A Casa da Coruja | is: desenho animado
A Casa do Mickey Mouse | is: desenho animado
Doutora Brinquedos | is: desenho animado
Meu Amigãozão | is: desenho animado
Os Thornberrys | is: desenho animado
Os Castores Pirados | is: desenho animado
Muppet Babies | is: desenho animado
Os Ursinhos Gummi | is: desenho animado
SilverHawks | is: desenho animado
Os Herculoides | is: desenho animado
Happy Tree Friends | is: desenho animado
Kick Buttowski | is: desenho animado
Dragon Tales, Historinhas de Dragões | is: desenho animado
Cyberchase | is: desenho animado
Charlie e Lola | is: desenho animado
Os Sete Monstrinhos | is: desenho animado
O Ônibus Mágico | is: desenho animado
Super Wings | is: desenho animado
Cocomelon | is: desenho animado
A Casa Mágica da Gabby | is: desenho animado
Bolofofos | is: desenho animado
Baby Looney Tunes | is: desenho animado
Duelo Xiaolin | is: desenho animado
Mutante Rex | is: desenho animado
Tutubarão | is: desenho animado
Oggy e as Baratas Tontas | is: desenho animado
Zig e Sharko | is: desenho animado
O Incrível Circo Digital | is: desenho animado
Hazbin Hotel | is: desenho animado
# Anime
Dragon Ball Z, DBZ | is: anime
Dragon Ball GT | is: anime
Dragon Ball Super | is: anime
Naruto Shippuden | is: anime
Attack on Titan, Shingeki no Kyojin, Ataque dos Titãs | is: anime
Demon Slayer, Kimetsu no Yaiba | is: anime
Super Campeões, Captain Tsubasa | is: anime
Sakura Card Captors | is: anime
Yu Yu Hakusho | is: anime
Fullmetal Alchemist | is: anime
Hunter x Hunter | is: anime
Jujutsu Kaisen | is: anime
Neon Genesis Evangelion, Evangelion | is: anime
Bleach | is: anime
My Hero Academia, Boku no Hero Academia, Boku no Hero | is: anime
Tokyo Ghoul | is: anime
Fairy Tail | is: anime
Sword Art Online | is: anime
Nanatsu no Taizai | is: anime
Chainsaw Man | is: anime
Spy x Family | is: anime
Haikyuu | is: anime
Cowboy Bebop | is: anime
Berserk | is: anime
JoJo's Bizarre Adventure | is: anime
Black Clover | is: anime
Solo Leveling | is: anime
Blue Lock | is: anime
Dr. Stone | is: anime
Vinland Saga | is: anime
Tokyo Revengers | is: anime
Code Geass | is: anime
Super Onze, Inazuma Eleven | is: anime
Bakugan | is: anime
Medabots | is: anime
Hamtaro | is: anime
Shaman King | is: anime
Guerreiras Mágicas de Rayearth | is: anime
Shurato | is: anime
Dandadan | is: anime
The Promised Neverland | is: anime
Mob Psycho 100 | is: anime
Gundam | is: anime
Slam Dunk | is: anime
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
Deuses do Egito | is: filme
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
A Herança de Mr. Deeds | is: comédia
Eu os Declaro Marido e Larry | is: comédia
Um Faz de Conta que Acontece | is: comédia
Little Nicky | is: comédia
Um Maluco no Golfe | is: comédia
Mistério no Mediterrâneo | is: comédia
Gigolô por Acidente | is: comédia
Inatividade Paranormal | is: comédia
Os Espartalhões | is: comédia
Não É Mais um Besteirol Americano | is: comédia
Cara Cadê Meu Carro | is: comédia
Show de Vizinha | is: comédia
Ligeiramente Grávidos | is: comédia
Pai em Dose Dupla | is: comédia
Quero Ficar com Polly | is: comédia
Um Parto de Viagem | is: comédia
Professora sem Classe | is: comédia
Perfeita É a Mãe | is: comédia
Policial em Apuros | is: comédia
Um Espião e Meio | is: comédia
Treinando o Papai | is: comédia
Um Tira Muito Suspeito | is: comédia
Motoqueiros Selvagens | is: comédia
Pare Senão Mamãe Atira | is: comédia
Splash uma Sereia em Minha Vida | is: comédia
Cegos Surdos e Loucos | is: comédia
O Jovem Frankenstein | is: comédia
Banzé no Oeste | is: comédia
Tootsie | is: comédia
A Gaiola das Loucas | is: comédia
Priscilla a Rainha do Deserto | is: comédia
Máfia no Divã | is: comédia
Quanto Mais Idiota Melhor | is: comédia
Gatinhas e Gatões | is: comédia
A Garota de Rosa Shocking | is: comédia
A Casa das Coelhinhas | is: comédia
Jogo de Amor em Las Vegas | is: comédia
O Clube das Desquitadas | is: comédia
Amor a Toda Prova | is: comédia
O Melhor Amigo da Noiva | is: comédia
Alguém Tem que Ceder | is: comédia
Um Suburbano Sortudo | is: comédia
S.O.S. Mulheres ao Mar | is: comédia
Tudo Bem no Natal que Vem | is: comédia
O Shaolin do Sertão | is: comédia
Qualquer Gato Vira-Lata | is: comédia
Trair e Coçar É Só Começar | is: comédia
# More horror
Jason X | is: terror
O Filho de Chucky | is: terror
O Babadook | is: terror
Corrente do Mal | is: terror
Não Não Olhe | is: terror
Noites Brutais | is: terror
A Hora do Mal | is: terror
Longlegs | is: terror
Christine o Carro Assassino | is: terror
Uma Noite Alucinante | is: terror
A Volta dos Mortos-Vivos | is: terror
Palhaços Assassinos do Espaço Sideral | is: terror
O Mistério de Candyman | is: terror
13 Fantasmas | is: terror
A Mulher de Preto | is: terror
Terror em Silent Hill | is: terror
Abismo do Medo | is: terror
Gritos Mortais | is: terror
Boneco do Mal | is: terror
Casamento Sangrento | is: terror
Rua do Medo | is: terror
O Exorcista do Papa | is: terror
O Último Exorcismo | is: terror
Suspiria | is: terror
Holocausto Canibal | is: terror
Garota Infernal | is: terror
30 Dias de Noite | is: terror
O Monstro da Lagoa Negra | is: terror
O Gabinete do Dr. Caligari | is: terror
# More animated films
Toy Story 2 | is: desenho animado, filme
Toy Story 3 | is: desenho animado, filme
Toy Story 4 | is: desenho animado, filme
Shrek 2 | is: desenho animado, filme
Frozen 2 | is: desenho animado, filme
Moana 2 | is: desenho animado, filme
Carros 2 | is: desenho animado, filme
Os Incríveis 2 | is: desenho animado, filme
Zootopia 2 | is: desenho animado, filme
Rio 2 | is: desenho animado, filme
Wish o Poder dos Desejos | is: desenho animado, filme
Pateta o Filme | is: desenho animado, filme
O Retorno de Jafar | is: desenho animado, filme
A Princesa Encantada | is: desenho animado, filme
Kubo e as Cordas Mágicas | is: desenho animado, filme
Os Boxtrolls | is: desenho animado, filme
A Fera do Mar | is: desenho animado, filme
Planeta 51 | is: desenho animado, filme
Arthur e os Minimoys | is: desenho animado, filme
Barbie e o Castelo de Diamante | is: desenho animado, filme
Barbie Escola de Princesas | is: desenho animado, filme
Os Simpsons o Filme | is: desenho animado, filme
FormiguinhaZ | is: desenho animado, filme
O Caldeirão Mágico | is: desenho animado, filme
O Ratinho Detetive | is: desenho animado, filme
# More cartoons
Os Apuros de Penélope | is: desenho animado
Josie e as Gatinhas | is: desenho animado
Os Snorks | is: desenho animado
Garfield e Seus Amigos | is: desenho animado
A Turma do Charlie Brown | is: desenho animado
Freakazoid | is: desenho animado
Ren e Stimpy | is: desenho animado
A Vida Moderna de Rocko | is: desenho animado
Rocket Power | is: desenho animado
O Acampamento de Lazlo | is: desenho animado
Meu Amigo da Escola É um Macaco | is: desenho animado
As Trapalhadas de Flapjack | is: desenho animado
Ben 10 Força Alienígena | is: desenho animado
Clarêncio o Otimista | is: desenho animado
O Segredo Além do Jardim | is: desenho animado
O Mundo de Greg | is: desenho animado
Liga da Justiça sem Limites | is: desenho animado
Justiça Jovem | is: desenho animado
Uma Robô Adolescente | is: desenho animado
Jake Long o Dragão Ocidental | is: desenho animado
Amphibia | is: desenho animado
Os Vizinhos Green | is: desenho animado
A Guarda do Leão | is: desenho animado
Code Lyoko | is: desenho animado
Sonic X | is: desenho animado
Ever After High | is: desenho animado
Bob's Burgers | is: desenho animado
Frango Robô | is: desenho animado
As Pistas de Blue | is: desenho animado
Go Diego Go | is: desenho animado
Bubble Guppies | is: desenho animado
Mini Einsteins | is: desenho animado
Manny Mãos à Obra | is: desenho animado
Jake e os Piratas da Terra do Nunca | is: desenho animado
Octonautas | is: desenho animado
Jay Jay o Jatinho | is: desenho animado
Sid o Cientista | is: desenho animado
Dinotrem | is: desenho animado
Aventuras com os Kratts | is: desenho animado
Tromba Trem | is: desenho animado
Historietas Assombradas | is: desenho animado
Mônica Toy | is: desenho animado
O Diário de Mika | is: desenho animado
Grizzy e os Lemmings | is: desenho animado
Caçadores de Trolls | is: desenho animado
Super Patos | is: desenho animado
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
