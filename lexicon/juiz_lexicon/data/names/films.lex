format: 1
# Titles of films, as Brazilians say them.

[names]
# Science fiction
Matrix Revolutions, Matrix Resurrections, Alien a Ressurreição, Alien Covenant, Alien Romulus, Prometheus, Duna Parte Dois, O Julgamento Final, A Rebelião das Máquinas, Além da Cúpula do Trovão, Planeta dos Macacos a Origem, Planeta dos Macacos o Confronto
Planeta dos Macacos a Guerra, Planeta dos Macacos o Reinado, Tron Ares, Inception, Ad Astra, Stargate, O Enigma do Horizonte, Cidade das Sombras, Fuga de Los Angeles
Eles Vivem, Inimigo Meu, O Último Guerreiro das Estrelas, O Voo do Navegador, Jogos de Guerra, Um Robô em Curto Circuito, O Milagre Veio do Espaço, Starman
Planeta Proibido, Vampiros de Almas, Invasores de Corpos, No Mundo de 2020, Fuga do Século 23, Barbarella, Solaris, A Máquina do Tempo, Missão Marte, Cowboys do Espaço, Cowboys e Aliens
A Quinta Onda, Ender's Game, O Jogo do Exterminador, O Destino de Júpiter, Valerian e a Cidade dos Mil Planetas, Máquinas Mortais, A Vigilante do Amanhã, Rebel Moon, John Carter, A Batalha de Riddick
Eclipse Mortal, Aeon Flux, Os Agentes do Destino, Poder sem Limites, Rua Cloverfield 10, Sr. Ninguém, O Doador de Memórias, Correr ou Morrer, A Cura Mortal, A Cantiga dos Pássaros e das Serpentes
A Ira de Khan, Além da Escuridão, Han Solo uma História Star Wars, Caravana da Coragem, A Vingança dos Derrotados, O Lado Oculto da Lua, A Era da Extinção, O Último Cavaleiro, O Despertar das Feras, Reino Ameaçado, Jurassic World Domínio, Jurassic World Recomeço
Pacific Rim, Godzilla Minus One, O Mundo Depois de Nós, Timecop, Johnny Mnemonic, O Passageiro do Futuro, Os 12 Macacos, K-Pax, O Homem Duplo, Avatar Fogo e Cinzas, Tempestade Planeta em Fúria
Moonfall, No Olho do Tornado, Horizonte Profundo
# Superheroes
Batman o Retorno, Batman e Robin, The Batman, A Origem da Justiça, Superman o Retorno, Snyder Cut, Mulher-Maravilha 1984, Coringa Delírio a Dois, O Primeiro Vingador, O Soldado Invernal, Thor o Mundo Sombrio, Quantumania
Shang-Chi e a Lenda dos Dez Anéis, As Marvels, Thunderbolts, Multiverso da Loucura, Através do Aranhaverso, X-Men o Confronto Final, X-Men Apocalipse, Wolverine Imortal, Os Novos Mutantes, Venom Tempo de Carnificina
Madame Teia, Kraven o Caçador, Blade o Caçador de Vampiros, O Besouro Verde, Rocketeer, Super-Herói o Filme, Howard o Super-Herói, Mestres do Universo, Sucker Punch, The Old Guard, Universo Cinematográfico Marvel
# Adventure and fantasy
Uma Jornada Inesperada, Os Segredos de Dumbledore, A Viagem do Peregrino da Alvorada, Navegando em Águas Misteriosas, A Vingança de Salazar, O Reino da Caveira de Cristal, A Relíquia do Destino, Tumba do Imperador Dragão, Jumanji Próxima Fase, A Ilha da Garganta Cortada, A Joia do Nilo
Willow na Terra da Magia, Labirinto a Magia do Tempo, Krull, Conan o Destruidor, Guerreiros de Fogo, Lancelot o Primeiro Cavaleiro, Rei Arthur a Lenda da Espada, A Lenda de Beowulf, Coração de Tinta, Os Irmãos Grimm, Espelho Espelho Meu, Oz Mágico e Poderoso
Príncipe da Pérsia, Êxodo Deuses e Reis, A Ascensão do Império, 10.000 a.C., O 13º Guerreiro, O Homem do Norte, 47 Ronins, A Grande Muralha, O Último Caçador de Bruxas, Reino de Fogo
Honra entre Rebeldes, Uncharted Fora do Mapa, Jasão e os Argonautas, As Aventuras do Barão de Munchausen, O Enigma da Pirâmide, Os Instrumentos Mortais, Dezesseis Luas, Sombras da Noite, Nanny McPhee, O Retorno de Mary Poppins, A Loja Mágica de Brinquedos, O Bom Gigante Amigo
Sete Minutos Depois da Meia-Noite, Meu Monstro de Estimação, Uma Dobra no Tempo, A Escola do Bem e do Mal, Enola Holmes, Christopher Robin, Mufasa o Rei Leão, Dona do Mal, A Lenda do Zorro, No Coração do Mar, Limite Vertical
Seis Dias Sete Noites, A Ilha da Imaginação, Dora e a Cidade Perdida, A Montanha Enfeitiçada, Mansão Mal-Assombrada, Sonic o Filme, Amanhecer Parte 1, Amanhecer Parte 2, Abraham Lincoln Caçador de Vampiros, Drácula a História Nunca Contada, Jovens Bruxas
Hocus Pocus, Os Fantasmas Ainda se Divertem
# Action and spies
Moscou contra 007, Goldfinger, GoldenEye, 007 contra a Chantagem Atômica, Com 007 Só Se Vive Duas Vezes, Os Diamantes São Eternos, Viva e Deixe Morrer, O Homem com a Pistola de Ouro, O Espião que Me Amava, 007 contra o Foguete da Morte, Somente para Seus Olhos, Octopussy
Na Mira dos Assassinos, Marcado para a Morte, Permissão para Matar, O Mundo Não É o Bastante, Um Novo Dia para Morrer, 007 contra Spectre, A Serviço Secreto de Sua Majestade, Protocolo Fantasma, Nação Secreta, Efeito Fallout, O Legado Bourne, Mais Velozes e Mais Furiosos
Operação Rio, Programado para Matar, De Volta ao Jogo, Dia de Fúria, O Protetor, Jack Reacher, Inimigo do Estado, A Outra Face, Nico Acima da Lei
Duplo Impacto, Cyborg o Dragão do Futuro, Braddock, Comando Delta, McQuade o Lobo Solitário, American Ninja, O Último Dragão, A Fúria do Dragão, O Dragão Chinês, Jogo da Morte, O Mestre Invencível, Police Story
Arrebentando em Nova York, O Terno de 2 Bilhões de Dólares, O Reino Proibido, O Beijo do Dragão, Ong-Bak, Operação Invasão, Shaolin Soccer, Ninja Assassino, Inferno Vermelho
Condenação Brutal, Passageiro 57, O Último Boy Scout, Lágrimas do Sol, Red Aposentados e Perigosos, Nikita, O Profissional, Hitman
Corrida Mortal, Assassino a Preço Fixo, Agente Oculto, Esquadrão 6, Dupla Explosiva, Invasão a Londres, Bem-Vindo à Selva, Sem Dor Sem Ganho, O Sequestro do Metrô
Encontro Explosivo, O Agente da U.N.C.L.E., Argylle, Perseguidor Implacável, Dirty Harry, Magnum 44, Bullitt, Operação França
Fuga à Meia-Noite, Águia de Aço, Jogos Patrióticos, Perigo Real e Imediato, A Soma de Todos os Medos, O Fugitivo, O Preço de um Resgate, Doze Homens e Outro Segredo, Treze Homens e um Novo Segredo
Atração Perigosa, Covil de Ladrões, El Mariachi, Planeta Terror, À Prova de Morte, The Warriors, Ruas de Fogo, Agarra-me se Puderes, Quem Não Corre Voa, Bad Boys para Sempre, As Panteras Detonando
Cortina de Fogo, 13º Distrito, F1 o Filme
# Crime and thrillers
Donnie Brasco, O Pagamento Final, Desafio no Bronx, O Irlandês, Inimigos Públicos, Senhores do Crime, Marcas da Violência, Jackie Brown, Amor à Queima-Roupa
Porcos e Diamantes, Magnatas do Crime, Fargo, Queime Depois de Ler, Uma Rajada de Balas, Feito na América, Cães de Guerra, Joias Brutas, Cidade dos Sonhos
Mulholland Drive, Veludo Azul, Coração Selvagem, Vidas em Jogo, Dragão Vermelho, Beijos que Matam, Na Teia da Aranha, Um Crime de Mestre, Tempo de Matar
Risco Duplo, Crimes em Primeiro Grau, Mulher Solteira Procura, Corpos Ardentes, Vestida para Matar, Dublê de Corpo, Garotas Selvagens
O Poço, Bela Vingança, Não se Preocupe Querida, O Diabo de Cada Dia
O Escritor Fantasma, O Espião que Sabia Demais, Três Dias do Condor, O Dia do Chacal, Maratona da Morte, Sob o Domínio do Mal, O Último Portal, Os Sete Suspeitos, Pacto Sinistro, Ladrão de Casaca
Rebecca a Mulher Inesquecível, Marnie, Amargo Pesadelo, A Morte Pede Carona, O Sacrifício do Cervo Sagrado, O Ilusionista, Quebrando a Banca
# Horror
Halloween Kills, A Noite do Terror, Jason Vai para o Inferno, A Maldição de Chucky, O Culto de Chucky, A Freira, A Órfã, O Orfanato, A Profecia, O Albergue
A Substância, MaXXXine, Doutor Sono, O Nevoeiro, O Apanhador de Sonhos, Creepshow, Despertar dos Mortos, Terra dos Mortos, Todo Mundo Quase Morto, Fome Animal
Re-Animator, Candyman, O Mestre dos Desejos, A Colina Escarlate, Assim na Terra como no Inferno, Espelhos do Medo, Histórias Assustadoras para Contar no Escuro, Livrai-nos do Mal, Evocando Espíritos
O Olho do Mal, Espíritos a Morte Está ao Seu Lado, Contatos de Quarto Grau, A Cidade dos Amaldiçoados, À Beira da Loucura, A Bruma Assassina, O Homem de Palha, Doce Vingança, A Casa dos 1000 Corpos
Rejeitados pelo Diabo, Dia dos Namorados Macabro, Deixa Ela Entrar, A Rainha dos Condenados, A Dança dos Vampiros, Grito de Horror, A Noiva de Frankenstein, O Homem Invisível, Malditas Aranhas, Predadores Assassinos, O Urso do Pó Branco, Ursinho Pooh Sangue e Mel
Um Lugar Silencioso Dia Um, A Primeira Profecia, A Morte Convida para Dançar, Quando um Estranho Chama, Cabana do Inferno, O Hóspede Maldito, The Conjuring, Premonição Laços de Sangue, O Colecionador de Corpos
A Casa do Espanto
# Comedies
O Mentiroso, Sim Senhor, O Pentelho, O Mundo de Andy, O Golpista do Ano, O Paizão, Juntos e Misturados, O Rei da Água, Billy Madison, Afinado no Amor, Este É o Meu Garoto, O Halloween do Hubie
Os Esquenta-Banco, Cinquenta Tons de Preto, Deu a Louca em Hollywood, Os Vampiros que se Mordam, Eurotrip, Caindo na Estrada, Anjos da Lei, Ressaca de Amor
Ricky Bobby, Escorregando para a Glória, Um Duende em Nova York, Antes Só do que Mal Casado, Entrando numa Fria Maior Ainda, Eu Queria Ter a Sua Vida, Uma Noite Fora de Série
As Bem-Armadas, A Espiã que Sabia de Menos, Uma Ladra sem Limites, Mulheres ao Ataque, Que Horas Eu Te Pego, O Fada do Dente, Loucuras na Idade Média, Trocando as Bolas, O Grande Dave, Roubo nas Alturas
Um Vampiro no Brooklyn, Um Dia a Casa Cai, Meus Vizinhos São um Terror, Uma Dupla Quase Perfeita, O Terminal, Antes Só do que Mal Acompanhado, Quem Vê Cara Não Vê Coração, S.O.S. Tem um Louco Solto no Espaço, Primavera para Hitler
A Louca Louca História de Robin Hood, Drácula Morto mas Feliz, Um Convidado Bem Trapalhão, Deu a Louca no Mundo, Tá Todo Mundo Louco, Clube dos Cafajestes, Clube dos Pilantras, Recrutas da Pesada, Para Wong Foo, Ou Tudo ou Nada
Meu Vizinho Mafioso, Meu Primo Vinny, Dois Velhos Rabugentos, Bill e Ted, Cônicos e Cômicos, O Homem da Califórnia, Mulher Nota 1000, Namorada de Aluguel, Sem Licença para Dirigir, Picardias Estudantis
O Último Americano Virgem, Jovens Loucos e Rebeldes, Napoleon Dynamite, Morte no Funeral, O Guru do Amor, O Ditador, Vovô sem Vergonha, Papai Noel às Avessas, Ela É o Diabo, A Guerra dos Roses
Como Eliminar Seu Chefe, Jogue a Mamãe do Trem, Um Salto para a Felicidade, Surpresas do Amor, Magic Mike, As Trapaceiras, Tenacious D, Sexta-Feira em Apuros, Madrugada Muito Louca, Um Milhão de Maneiras de Pegar na Pistola
Dr. Fantástico, Os Excêntricos Tenenbaums, Moonrise Kingdom, Asteroid City, Quero Ser John Malkovich, Mais Estranho que a Ficção, Kung Pow, The Hangover, Home Alone
# Family films
Benji, A Incrível Jornada, Neve pra Cachorro, Força G, Canguru Jack, Paulie, Pequenos Guerreiros
A Malandrinha, As Namoradas do Papai, 3 Ninjas, Nós Somos os Campeões, Pequenos Grandes Astros, Se Brincar o Bicho Morde, O Pestinha 2, Esqueceram de Mim 2, Querida Estiquei o Bebê
Um Natal Muito Muito Louco, Crônicas de Natal, Os Fantasmas de Scrooge, Os Fantasmas Contra-Atacam, Operação Natal, O Agente Teen, Os Seus os Meus e os Nossos, Férias no Trailer, Dia do Sim, De Repente uma Família
Pequenos Grandes Heróis, Lilo Lilo Crocodilo, Hop Rebeldes sem Páscoa, Uma Garota Encantada, Tudo que uma Garota Quer, Confissões de uma Adolescente em Crise, Grande Menina Pequena Mulher, No Pique de Nova York, The Cheetah Girls
Halloweentown, As Apimentadas, Sonhos no Gelo, ABC do Amor, O Pequeno Nicolau, Asterix e Obelix, O Calhambeque Mágico, Se Minha Cama Voasse, O Som do Coração
# Love stories
A Proposta, A Verdade Nua e Crua, Sexo sem Compromisso, E Se Fosse Verdade, Enquanto Você Dormia, Amor à Segunda Vista, O Casamento dos Meus Sonhos, Separados pelo Casamento
Minhas Adoráveis Ex-Namoradas, Armações do Amor, Idas e Vindas do Amor, Juntos pelo Acaso, Simplesmente Complicado, Melhor É Impossível, Jerry Maguire, Feitiço da Lua
Letra e Música, Um Grande Garoto, Questão de Tempo, Te Amarei para Sempre, A Casa do Lago, Outono em Nova York, Noites de Tormenta, A Última Música, O Melhor de Mim
Se Eu Ficar, Cidades de Papel, Tudo e Todas as Coisas, Por Lugares Incríveis, Continência ao Amor, Através da Minha Janela, 365 Dias, Vermelho Branco e Sangue Azul, Uma Ideia de Você, Ingresso para o Paraíso
Amor com Data Marcada, Uma Segunda Chance para Amar, A Princesa e a Plebeia, Crush à Altura, Antes do Pôr do Sol, Antes da Meia-Noite, Namorados para Sempre, Encontro Marcado, Caminhando nas Nuvens, A Força do Destino
Nosso Amor de Ontem, Tarde Demais para Esquecer, Suplício de uma Saudade, Candelabro Italiano, Dio Come Ti Amo, Para Roma com Amor, Blue Jasmine, Annie Hall, Hannah e Suas Irmãs
No Balanço do Amor, Show Bar, Mesmo se Nada Der Certo, Ritmo Quente, Amor à Flor da Pele, Todo Tempo que Temos, Amores Materialistas, Ligações Perigosas, A Época da Inocência, Cold Mountain, Amor e Inocência
Ironias do Amor, Como Ser Solteira, Sexy por Acidente, Megarromântico
# Drama and true stories
Antes de Partir, Uma Prova de Amor, Laços de Ternura, Flores de Aço, Mr. Holland, Encontrando Forrester, O Clube do Imperador, Meu Mestre Minha Vida, Mãos Talentosas, Meu Nome É Rádio
O Primeiro da Classe, A Voz do Coração, Entre os Muros da Escola, Um Laço de Amor, A Baleia, Os Banshees de Inisherin, Zona de Interesse, O Brutalista, Ficção Americana, Minari
Crash no Limite, Sangue Negro, A Árvore da Vida, 21 Gramas, Amores Brutos, Biutiful, Faça a Coisa Certa
Os Donos da Rua, Selma, Judas e o Messias Negro, Os 7 de Chicago, O Ódio que Você Semeia, Em Nome do Pai, Os Últimos Passos de um Homem, A Vida de David Gale
Rebeldia Indomável, O Homem de Alcatraz, Fugindo do Inferno, Wall Street Poder e Cobiça, Margin Call, A Luta pela Esperança, Hurricane o Furacão, À Prova de Fogo, O Céu É de Verdade, Superação o Milagre da Fé
Soul Surfer, Um Domingo Qualquer, Campo dos Sonhos, Seabiscuit, Fuga para a Vitória, Gol o Sonho Impossível, Homens Brancos Não Sabem Enterrar, A Cor do Dinheiro, O Aviador, A Dama de Ferro, As Sufragistas
Coco antes de Chanel, Piaf um Hino ao Amor, 8 Mile, Straight Outta Compton, Um Completo Desconhecido, Piratas do Vale do Silício, O Jogo do Dinheiro, O Preço da Verdade, Monster Desejo Assassino, Diário de um Adolescente
As Virgens Suicidas, Gilbert Grape, Vidas sem Rumo, O Selvagem da Motocicleta, O Primeiro Ano do Resto de Nossas Vidas, Boogie Nights, Despedida em Las Vegas, Medo e Delírio, A Casa que Jack Construiu, Tão Forte e Tão Perto, Um Lugar Bem Longe Daqui
Projeto Flórida, A 100 Passos de um Sonho, O Amor É Contagioso, Nell, Filhos do Silêncio, O Milagre de Anne Sullivan, Marcas do Destino, Gente como a Gente, Num Lago Dourado
Vestígios do Dia, O Último Duelo, Irmão Sol Irmã Lua, 1492 a Conquista do Paraíso, Perdidos na Noite, O Franco Atirador, Glória Feita de Sangue, Barry Lyndon, O Rei da Comédia, Paris Texas
Bagdá Café, Licorice Pizza, As Duas Irenes, Nunca Deixe de Lembrar, Hamnet, Marty Supreme
# War and westerns
O Mais Longo dos Dias, Patton, Tora Tora Tora, Uma Ponte Longe Demais, Desafio das Águias, Hamburger Hill, Pecados de Guerra, Soldado Anônimo
Atrás das Linhas Inimigas, Códigos de Guerra, A Conquista da Honra, Caçadores de Obras-Primas, O Patriota, Tempo de Glória, Beasts of No Nation, O Fotógrafo de Mauthausen, O Zoológico de Varsóvia, Matar ou Morrer, Onde Começa o Inferno, O Homem que Matou o Facínora
Meu Ódio Será Sua Herança, Por uns Dólares a Mais, Django, Meu Nome É Ninguém, Trinity É o Meu Nome, Josey Wales, O Estranho sem Nome, Pequeno Grande Homem, Um Homem Chamado Cavalo, Jovens Demais para Morrer, Wyatt Earp, Rápida e Mortal
Os Indomáveis, A Balada de Buster Scruggs, Duelo ao Sol, Johnny Guitar, A Conquista do Oeste, O Tesouro de Sierra Madre, O Ouro de Mackenna, Paixão dos Fortes, Sartana, Keoma
# Classics and musicals
Em Busca do Ouro, O Nascimento de uma Nação, O Cantor de Jazz, Aconteceu Naquela Noite, A Mulher Faz o Homem, Como Era Verde o Meu Vale, Relíquia Macabra, O Terceiro Homem, A Marca da Maldade
Uma Rua Chamada Pecado, Vidas Amargas, A um Passo da Eternidade, Como Agarrar um Milionário, Testemunha de Acusação, Anatomia de um Crime, O que Terá Acontecido a Baby Jane, No Calor da Noite, Julgamento em Nuremberg, O Mensageiro do Diabo
Uma Aventura na África, O Maior Espetáculo da Terra, Quo Vadis, O Manto Sagrado, El Cid, Loucuras de Verão, Ensina-me a Viver, Muito Além do Jardim, Houve uma Vez um Verão, Cinderela em Paris, Sinfonia de Paris
O Rei e Eu, Minha Bela Dama, Alô Dolly, All That Jazz, Xanadu, Victor ou Victoria, Across the Universe, Os Reis do Iê Iê Iê, Submarino Amarelo, Moonwalker
Feitiço Havaiano, Tick Tick Boom, Rock of Ages, Sissi a Imperatriz, O Anjo Azul, Diabo a Quatro, Uma Noite na Ópera, O Picolino, Imitação da Vida
# World cinema
Oito e Meio, A Estrada da Vida, Roma Cidade Aberta, Morte em Veneza, Rocco e Seus Irmãos, Blow-Up, Os Girassóis da Rússia, O Incrível Exército de Brancaleone, Feios Sujos e Malvados, Parente É Serpente
A Grande Beleza, Salò, Os Incompreendidos, Jules e Jim, O Demônio das Onze Horas, Hiroshima Meu Amor, O Discreto Charme da Burguesia, O Anjo Exterminador, E Deus Criou a Mulher, Os Guarda-Chuvas do Amor, Imensidão Azul
A Liberdade É Azul, A Igualdade É Branca, A Fraternidade É Vermelha, O Escafandro e a Borboleta, A Família Bélier, Que Mal Eu Fiz a Deus, Emmanuelle, Morangos Silvestres, Gritos e Sussurros, Fanny e Alexander, Sonata de Outono, Cenas de um Casamento
Fitzcarraldo, Aguirre a Cólera dos Deuses, O Enigma de Kaspar Hauser, A Vida dos Outros, M o Vampiro de Dusseldorf, O Triunfo da Vontade, Edukators, Druk, A Pior Pessoa do Mundo, Fale com Ela
Carne Trêmula, Dor e Glória, Abraços Partidos, Mar Adentro, A Espinha do Diabo, Cría Cuervos, Nove Rainhas, Um Conto Chinês, Medianeras, A História Oficial
O Cidadão Ilustre, E Sua Mãe Também, Não Aceitamos Devoluções, O Banheiro do Papa, Yojimbo, Kagemusha, Dersu Uzala, Trono Manchado de Sangue, Era uma Vez em Tóquio, O Império dos Sentidos
Drive My Car, Memórias de um Assassino, Adeus Minha Concubina, Amores Expressos, Filhos do Paraíso, Cafarnaum, 3 Idiotas
Dangal, A Batalha de Argel, Andrei Rublev, Koyaanisqatsi
# Brazilian cinema
Ganga Bruta, O Ébrio, O Cangaceiro, Rio Zona Norte, Carnaval Atlântida, Nem Sansão nem Dalila, O Homem do Sputnik, Aviso aos Navegantes, Alô Alô Carnaval, Candinho
Jeca contra o Capeta, O Jeca Macumbeiro, Betão Ronca Ferro, O Vendedor de Linguiça, Os Cafajestes, Barravento, O Dragão da Maldade contra o Santo Guerreiro, São Paulo Sociedade Anônima, Todas as Mulheres do Mundo, Como Era Gostoso o Meu Francês
Matou a Família e Foi ao Cinema, Esta Noite Encarnarei no Teu Cadáver, Encarnação do Demônio, Lúcio Flávio o Passageiro da Agonia, Os Sete Gatinhos, O Homem que Virou Suco, A Marvada Carne, Garota Dourada, O Homem da Capa Preta, Amor Estranho Amor
Roberto Carlos em Ritmo de Aventura, Coração de Luto, Terra Estrangeira, Baile Perfumado, Pequeno Dicionário Amoroso, Mauá o Imperador e o Rei, Caramuru a Invenção do Brasil, Madame Satã, Houve uma Vez Dois Verões
Batismo de Sangue, Quanto Vale ou É por Quilo, Cronicamente Inviável, Durval Discos, Salve Geral, 400 contra 1, As Melhores Coisas do Mundo, Boi Neon, Nise o Coração da Loucura
O Filme da Minha Vida, 7 Prisioneiros, Pacarrete, Noites Alienígenas, Motel Destino, Homem com H, O Último Azul, Nosso Sonho, Meu Nome É Gal, Mamonas Assassinas o Filme, O Sequestro do Voo 375
O Menino que Matou Meus Pais, Chatô o Rei do Brasil, Mais Forte que o Mundo, O Doutrinador, Polícia Federal a Lei É para Todos, Paraísos Artificiais, O Inimigo Agora É Outro, O Casamento de Romeu e Julieta
Sexo Amor e Traição, A Dona da História, Cilada.com, E Aí Comeu, Os Penetras, Carrossel o Filme, Tudo por um Pop Star, Cinderela Pop, Ricos de Amor, Cabras da Peste
Bem-Vinda a Quixeramobim, Os Salafrários, Tô Ryca 2, Crô o Filme, Internet o Filme, Eu Fico Loko, Como se Tornar o Pior Aluno da Escola, De Pernas pro Ar 2, Minha Mãe É uma Peça 2, Minha Mãe É uma Peça 3, Se Eu Fosse Você 2, Evidências do Amor
Depois do Universo, Mallandro o Errado que Deu Certo, Inspetor Faustão e o Mallandro, Uma Escola Atrapalhada, Xuxa Abracadabra, Xuxa Gêmeas, O Mistério de Feiurinha, Os Trapalhões na Serra Pelada, Os Trapalhões e o Mágico de Oróz, Os Trapalhões na Guerra dos Planetas, O Trapalhão nas Minas do Rei Salomão
O Cangaceiro Trapalhão, O Casamento dos Trapalhões, Os Fantasmas Trapalhões, Os Heróis Trapalhões, Didi o Cupido Trapalhão, O Trapalhão e a Luz Azul, Acquaria, Eliana em o Segredo dos Golfinhos, Tainá uma Aventura na Amazônia, O Caminho das Nuvens, Hebe a Estrela do Brasil, O Filho de Mil Homens
# Documentaries
Edifício Master, Jogo de Cena, Estamira, Lixo Extraordinário, O Sal da Terra, Pelé Eterno, Uma Noite em 67, Retratos Fantasmas, Muito Além do Peso, Notícias de uma Guerra Particular, Falcão Meninos do Tráfico, Apocalipse nos Trópicos
Muito Além do Cidadão Kane, Fahrenheit 11 de Setembro, Cowspiracy, Seaspiracy, Free Solo, Buena Vista Social Club, Paris Is Burning, This Is It, Privacidade Hackeada, A 13ª Emenda
Faces da Morte, O Homem Urso
# Animated films
Carros 3, Madagascar 2, Lightyear, Dois Irmãos uma Jornada Fantástica, Elio, O Segredo das Fadas, A Nova Onda do Kronk, O Reino de Simba, Você Já Foi à Bahia, Alô Amigos, A Canção do Sul, Fantasia 2000
A Guerra dos Dálmatas, Steamboat Willie, Balto, FernGully, Titan A.E., Osmose Jones, Sinbad a Lenda dos Sete Mares, José o Rei dos Sonhos, A Batalha dos Vegetais, As Aventuras de Peabody e Sherman
Minions a Origem de Gru, Reino Escondido, Um Espião Animal, PéPequeno, Lego Batman, Angry Birds o Filme, Operação Presente, Piratas Pirados, Klaus, A Caminho da Lua
Nimona, Pinóquio de Guillermo del Toro, O Que Será de Nozes, Zambezia, As Aventuras de Sammy, Um Monstro em Paris, As Bicicletas de Belleville, Mary e Max, Com Amor Van Gogh, A Canção do Oceano, Wolfwalkers
Anomalisa, A Ratinha Valente, O Último Unicórnio, Uma História de Amor e Fúria, O Grilo Feliz, Cine Gibi, Barbie em o Quebra-Nozes, Barbie Lago dos Cisnes, Barbie Fairytopia, Barbie em Vida de Sereia
Barbie Moda e Magia, Barbie Butterfly, Barbie e as Três Mosqueteiras, Scooby-Doo na Ilha dos Zumbis, Um Herói Fora d'Água, Caos Mutante, DC Liga dos Superpets, Ron Bugado, Uma Aventura Congelante, Inside Out, Os Smurfs e a Vila Perdida
Akira, Ghost in the Shell, O Fantasma do Futuro, Perfect Blue, Suzume, A Voz do Silêncio, Nausicaä do Vale do Vento, Porco Rosso, Vidas ao Vento, O Conto da Princesa Kaguya, O Mundo dos Pequeninos
As Memórias de Marnie, Sussurros do Coração, O Reino dos Gatos, Crianças Lobo, Castelo Infinito, Mugen Train, Mewtwo Contra-Ataca, A Batalha dos Deuses, Ne Zha
# Full titles of sequels and sagas
Indiana Jones e os Caçadores da Arca Perdida, Indiana Jones e o Reino da Caveira de Cristal, O Senhor dos Anéis a Sociedade do Anel, O Senhor dos Anéis as Duas Torres, O Senhor dos Anéis o Retorno do Rei, Piratas do Caribe a Maldição do Pérola Negra, Percy Jackson e o Mar de Monstros, Jogos Vorazes em Chamas, Capitão América o Primeiro Vingador, Capitão América o Soldado Invernal, Pantera Negra Wakanda para Sempre, X-Men Origens Wolverine
Lara Croft Tomb Raider, 007 Cassino Royale, 007 Operação Skyfall, Top Gun Ases Indomáveis, Pulp Fiction Tempo de Violência, Grease nos Tempos da Brilhantina, Dirty Dancing Ritmo Quente, Frozen uma Aventura Congelante, Moana um Mar de Aventuras, Patch Adams o Amor É Contagioso, Karatê Kid a Hora da Verdade, RoboCop o Policial do Futuro
Highlander o Guerreiro Imortal, Ace Ventura um Detetive Diferente, Norbit uma Comédia de Peso, Superbad É Hoje, Whiplash em Busca da Perfeição, La La Land Cantando Estações, Green Book o Guia, Moonlight sob a Luz do Luar, Creed Nascido para Lutar, Kingsman Serviço Secreto, Maze Runner Correr ou Morrer, Con Air a Rota da Fuga
Constantine, Halloween a Noite do Terror, Hairspray em Busca da Fama, Moulin Rouge Amor em Vermelho, Esqueceram de Mim Perdido em Nova York, Capitão Sky e o Mundo de Amanhã
# Original titles
The Matrix, The Avengers, Avengers Endgame, Infinity War, The Dark Knight, Man of Steel, Justice League, Suicide Squad, Guardians of the Galaxy, No Way Home, The Empire Strikes Back, Return of the Jedi
A New Hope, The Shawshank Redemption, Reservoir Dogs, Django Unchained, The Wolf of Wall Street, A Clockwork Orange, Full Metal Jacket, Citizen Kane, Gone with the Wind, The Sound of Music, The Wizard of Oz, Breakfast at Tiffany's
The Breakfast Club, Saturday Night Fever, The Notebook, The Truman Show, The Exorcist, Final Destination, Scary Movie, White Chicks, Legally Blonde, The Devil Wears Prada, Pitch Perfect, The Greatest Showman
Finding Nemo, Despicable Me, Beauty and the Beast, The Little Mermaid, Spirited Away, Howl's Moving Castle, Tokyo Drift, Braveheart, Ocean's Eleven, Knives Out, Gone Girl, Call Me by Your Name
Lost in Translation, Blue Velvet, City of God, The Blues Brothers, Planet of the Apes, KPop Demon Hunters, The Hobbit, Edward Scissorhands, The Nightmare Before Christmas
# More action and adventure
Fúria em Duas Rodas, A Última Ameaça, Zona Mortal, Garantia de Morte, Desafio Mortal, Street Fighter a Última Batalha, Mortal Kombat a Aniquilação, Em Terreno Selvagem, Rede de Corrupção
Invasão U.S.A., Os Aventureiros do Fogo, Falcões da Noite, Alvo Duplo, Massacre no Bairro Japonês, Rajada de Fogo, O Filho do Máskara, Operação Condor, Missão Quase Impossível
O Mestre das Armas, Rogue o Assassino, Carta Selvagem, O Fim da Escuridão, Herança de Sangue
Caçada Mortal, Vingança a Sangue Frio, Protegendo o Inimigo, Nova York Sitiada, Sob o Domínio do Medo, Violação de Conduta, Os Reis da Rua, Marcados para Morrer, Atraídos pelo Crime, Dia do Atentado, Caça aos Gângsteres
Aliança do Crime, Fúria sobre Rodas, Perigo em Bangkok, O Peso do Talento, Projeto Gemini
Operação Fronteira, Agente Stone, Bagagem de Risco, Rebel Ridge, Fúria Primitiva, Anna o Perigo Tem Nome, Hanna, O Estranho que Nós Amamos, Despertar de um Pesadelo, Domino a Caçadora de Recompensas, Até o Limite da Honra
Coragem sob Fogo, U-571, K-19 the Widowmaker, O Voo da Fênix, Thomas Crown a Arte do Crime, Hudson Hawk o Falcão Está à Solta, Código para o Inferno, Os Heróis Não Têm Idade, Deu a Louca nos Monstros, Allan Quatermain e a Cidade do Ouro Perdido, Greystoke
Sheena a Rainha das Selvas, O Príncipe Guerreiro, O Dragão e o Feiticeiro, Os Bandidos do Tempo, O Mundo Fantástico de Oz, Simbad e o Olho do Tigre, O Ladrão de Bagdá, 20.000 Léguas Submarinas, Rob Roy, A Última Legião
Legítimo Rei, Solomon Kane, Jonah Hex, O Motoqueiro Fantasma, Espírito de Vingança, Dredd, Tank Girl, Heróis Fora de Órbita, Paul o Alien Fugitivo, R.I.P.D., Pequenos Invasores, 65 Ameaça Pré-Histórica
Amor e Monstros, Mundo em Caos, O Céu da Meia-Noite, Sunshine Alerta Solar, Pandorum, Pânico nas Alturas, Aeroporto 75, Voo United 93
As Torres Gêmeas, Os 33, Vidas à Deriva, Depois Daquela Montanha, Anjos da Vida, Expedição Kon-Tiki
# More comedies and love stories
Surpresas do Coração, Kate e Leopold, A Lente do Amor, Joe contra o Vulcão, Escrito nas Estrelas, Alta Fidelidade, Três Formas de Amar, Procura-se Amy
Barrados no Shopping, O Império do Besteirol Contra-Ataca, Pagando Bem que Mal Tem, Procura-se Susan Desesperadamente, Minha Mãe É uma Sereia, Peggy Sue Seu Passado a Espera, Uma Mãe para o Meu Bebê, Coincidências do Amor, Terapia do Amor, Um Divã para Dois, Ricki and the Flash
Minha Mãe Quer que Eu Case, Tudo para Ficar com Ele, Por um Sentido na Vida, Um Amor de Tesouro, Dois É Bom Três É Demais, O Noivo da Minha Melhor Amiga, Quando em Roma, Licença para Casar, Larry Crowne, Queridinhos da América, Forças do Destino, Quando o Amor Acontece
Maluca Paixão, Um Príncipe em Minha Vida, Curtindo a Liberdade, Todas contra John, Ela e os Caras, Na Trilha da Fama, Paixão de Aluguel, Outro Conto da Nova Cinderela, D.U.F.F.
Dumplin', Sierra Burgess É uma Loser, O Date Perfeito, O Plano Imperfeito, Casamento Armado, Um Match Surpresa, Uma Quedinha de Natal
Mulheres Perfeitas, Abaixo o Amor, O Amor Custa Caro, Alfie o Sedutor, 40 Dias e 40 Noites, Três Vezes Amor, Amigos Amigos Mulheres à Parte, Ela É Demais pra Mim, Vizinhos Imediatos de Terceiro Grau, A Última Ressaca do Ano, Última Viagem a Vegas
Despedida em Grande Estilo, Em Guerra com o Vovô, Uma Família de Dois, Padrinhos Ltda., Viagem das Garotas, As Férias da Minha Vida, Um Salão do Barulho, Uma Turma do Barulho, Madea
Acho que Amo Minha Mulher, O Céu Pode Esperar, Um Pobretão na Casa Branca, O Príncipe das Mulheres, Os Donos da Noite, Até que a Fuga os Separe, Meu Nome É Dolemite, O Panaca, Um Espírito Baixou em Mim, O Tiro que Não Saiu pela Culatra, Arthur o Milionário Sedutor
A Dama de Vermelho, Mulher Nota 10, Por Favor Matem Minha Mulher, Cuidado com as Gêmeas, Os Espiões que Entraram numa Fria, Nosso Querido Bob, Meu Querido Presidente, Dave Presidente por um Dia, Uma Equipe Muito Especial, Atraídos pelo Destino, Lua de Mel a Três, Arizona Nunca Mais
E Aí Meu Irmão Cadê Você, Matadores de Velhinha, Ave César, Beijos e Tiros, Na Mira do Chefe, A Crônica Francesa, Viagem a Darjeeling, A Vida Marinha com Steve Zissou, Frances Ha, Ruby Sparks
Os Piratas do Rock, The Wonders, The Commitments, Isto É Spinal Tap, Detroit Rock City, Os Cabeças de Vento, Cheech e Chong, Dois Doidões em Harvard, O Barato de Grace, O Exótico Hotel Marigold, Garotas do Calendário
Driblando o Destino, O Casamento de Muriel, Professor Peso Pesado, Dois Super-Tiras em Miami, Banana Joe, O Terror das Mulheres, O Mensageiro Trapalhão, Bancando a Ama-Seca, O Bagunceiro Arrumadinho, Deu a Louca na Cinderela, Uma Comédia Nada Romântica, Super-Heróis a Liga da Injustiça
Ela Dança com Meu Ganso, Máquina Quase Mortífera, Duro de Espiar, A Repossuída
# More drama
O Caso Richard Jewell, Jurado Nº 2, J. Edgar, Frost Nixon, JFK a Pergunta que Não Quer Calar, Boa Noite e Boa Sorte, Conduta de Risco, Syriana, Snowden
O Quinto Poder, O Mauritano, A Grande Jogada, Joy o Nome do Sucesso, Air a História por Trás do Logo, O Sucesso a Qualquer Preço, Grande Demais para Quebrar, Walt nos Bastidores de Mary Poppins, Um Lindo Dia na Vizinhança, O Homem que Viu o Infinito, O Céu de Outubro
A Batalha das Correntes, O Homem que Não Vendeu Sua Alma, O Leão no Inverno, Elizabeth a Era de Ouro, A Jovem Rainha Vitória, Victoria e Abdul, O Amante da Rainha, No Portal da Eternidade
Sede de Viver, Agonia e Êxtase, Minha Amada Imortal, O Segredo de Beethoven, Shine Brilhante, Sete Dias com Marilyn, Judy Muito Além do Arco-Íris, Back to Black, Bob Marley One Love, Cadillac Records, A Voz Suprema do Blues
O Garoto de Liverpool, Sid e Nancy, A Fera do Rock, O Som do Silêncio, Inside Llewyn Davis, Sing Street, Trama Fantasma, Embriagado de Amor, Vício Inerente
O Lugar Onde Tudo Termina, Inverno da Alma, Pecados Íntimos, Notas sobre um Escândalo, Direito de Amar, Milk a Voz da Igualdade, Minhas Mães e Meu Pai, Orações para Bobby, Boy Erased
Todos Nós Desconhecidos, Se a Rua Beale Falasse, Um Limite entre Nós, Fruitvale Station, A Vida Secreta das Abelhas, Rainha de Katwe, Um Grito de Liberdade, Sarafina, As Nadadoras
Uma Viagem Extraordinária, O Castelo de Vidro, Era uma Vez um Sonho, Pieces of a Woman, A Luz entre Oceanos, O Despertar de uma Paixão, Retratos de uma Obsessão, Minha Vida sem Mim, Reine sobre Mim
Coisas que Perdemos pelo Caminho, Reencontrando a Felicidade, Nas Profundezas do Mar sem Fim, Nunca sem Minha Filha, Quando um Homem Ama uma Mulher, Adorável Vagabundo, O Pescador de Ilusões, O Homem sem Face, Um Anjo em Nossas Vidas, O Mistério da Libélula
Gia Fama e Destruição, Geração Prozac, O Mínimo para Viver, Se Enlouquecer Não se Apaixone, Meu Filho Meu Mundo, Temple Grandin, Simples como Amar, Uma Razão para Recomeçar, Eu Só Posso Imaginar, Enquanto Estivermos Juntos
Mais que Vencedores, Em Defesa de Cristo, Paulo Apóstolo de Cristo, O Filho de Deus, Rei dos Reis, A Maior História de Todos os Tempos, A Canção de Bernadette, Somos Marshall, Estrada para a Glória, Arremessando Alto
Lendas da Vida, Poder Além da Vida, McFarland dos EUA, Um Homem entre Gigantes, Foxcatcher, Borg vs McEnroe, Os Reis de Dogtown, A Onda dos Sonhos, As 24 Horas de Le Mans
O Pequeno Buda, Kundun, Passagem para a Índia, Uma Janela para o Amor, Retorno a Howards End, A Mulher do Tenente Francês, Silkwood, Síndrome da China, Amargo Regresso, Os Gritos do Silêncio, Cinzas no Paraíso
A Última Sessão de Cinema, Lua de Papel, O Veredicto, O Reverso da Fortuna, Coração Satânico, Alucinações do Passado, Linha Mortal, Ecos do Além, O Dom da Premonição, Na Companhia do Medo, Roubando Vidas
Cálculo Mortal, O Anjo Malvado, Morando com o Perigo
# More Brazilian cinema
Matar ou Correr, Garotas e Samba, Cinco Vezes Favela, Porto das Caixas, O Padre e a Moça, O Caso dos Irmãos Naves, A Hora e Vez de Augusto Matraga, Ganga Zumba, Os Inconfidentes, Iracema uma Transa Amazônica
A Rainha Diaba, Vai Trabalhar Vagabundo, O Amuleto de Ogum, A Idade da Terra, Rio Babilônia, Bar Esperança, Parahyba Mulher Macho, Anjos do Arrabalde, A Dama do Cine Shanghai
Lamarca, Como Nascem os Anjos, Um Céu de Estrelas, For All o Trampolim da Vitória, Amor e Cia, Bellini e a Esfinge, O Maior Amor do Mundo, Irma Vap o Retorno, Polaroides Urbanas
Baixio das Bestas, Febre do Rato, Jean Charles, Quincas Berro d'Água, As Mães de Chico Xavier, Nosso Lar 2, Divaldo o Mensageiro da Paz, Maria Mãe do Filho de Deus, Aparecida o Milagre, Corações Sujos
Branco Sai Preto Fica, A História da Eternidade, Real o Plano por Trás da História, Gabriel e a Montanha, O Animal Cordial, Minha Fama de Mau, Deserto Particular
Cidade Pássaro, Doutor Gama, Mussum um Filme do Cacildis, Estômago 2, Oeste Outra Vez, Kasa Branca, Uma Quase Dupla, Um Tio Quase Perfeito, Dona Lurdes o Filme, Os Farofeiros 2, Copa de Elite
Odeio o Dia dos Namorados, Os Normais o Filme, A Grande Família o Filme, A Taça do Mundo É Nossa, Vestido pra Casar, Qualquer Gato Vira-Lata 2, Meu Passado Me Condena 2, Confissões de uma Garota Excluída, Lulli
Papai É Pop, Xuxa e o Tesouro da Cidade Perdida, Xuxa em Sonho de Menina, Xuxinha e Guto contra os Monstros do Espaço, Os Trapalhões na Terra dos Monstros, Os Trapalhões no Auto da Compadecida, Os Três Mosqueteiros Trapalhões, O Trapalhão no Planalto dos Macacos, Cinderelo Trapalhão, Os Vagabundos Trapalhões
O Mistério de Robin Hood, Os Trapalhões e a Árvore da Juventude, Didi Quer Ser Criança, O Cavaleiro Didi e a Princesa Lili, Um Anjo Trapalhão, O Guerreiro Didi e a Ninja Lili
# Other titles
The Terminator, Ghostbusters, The Hunger Games, Desejo de Matar, O Grande Mestre, A Doce Vida, Os Infiltrados, Homens de Honra, A Corrente do Bem, Quarto de Guerra, A Escolha de Sofia, Um Dia de Fúria
Corações de Ferro, O Lado Bom da Vida, Simplesmente Acontece, Nunca Fui Beijada, Todos Menos Você, Podres de Ricos, Ela É o Cara, Muita Calma Nessa Hora, Vai que Dá Certo, Os Parças, Fala Sério Mãe
Minha Irmã e Eu, The Shining, O Quarto do Pânico, A Chave Mestra, Amarelo Manga, Uma Verdade Inconveniente, Your Name, Kimi no Na wa
# Further films
Nosferatu o Vampiro da Noite, A Paixão de Joana d'Arc, O Homem com a Câmera, Núpcias de Escândalo, Jejum de Amor, Ninotchka, Quando Fala o Coração, A Sombra de uma Dúvida, O Terceiro Tiro, Trama Macabra, Os 39 Degraus
A Dama Oculta, A Dama de Shanghai, O Segredo das Joias, Farrapo Humano, A Montanha dos Sete Abutres, Inferno Nº 17, Irma la Douce, Os Melhores Anos de Nossas Vidas, Da Terra Nascem os Homens, O Vento Será Tua Herança, Os Desajustados, Clamor do Sexo
De Repente no Último Verão, O Sol por Testemunha, O Salário do Medo, As Diabólicas, Ascensor para o Cadafalso, O Ano Passado em Marienbad, Cléo das 5 às 7, A Noite Americana, O Último Metrô, As Férias do Sr. Hulot, Viridiana, Esse Obscuro Objeto do Desejo
Os Boas-Vidas, Julieta dos Espíritos, E la Nave Va, Umberto D., Milagre em Milão, Matrimônio à Italiana, Divórcio à Italiana, Nós que Nos Amávamos Tanto, O Conformista, Zabriskie Point, O Evangelho segundo São Mateus, A Fonte da Donzela
A Infância de Ivan, Contos da Lua Vaga, A Fortaleza Escondida, Tampopo, Ichi the Killer, Conflitos Internos, Lady Vingança, Eu Vi o Diabo, Decisão de Partir, Tio Boonmee, Onde Fica a Casa do Meu Amigo, O Casamento de Maria Braun
Toni Erdmann, A Professora de Piano, Ondas do Destino, Lilya 4-Ever, O Filho de Saul, Underground Mentiras de Guerra, Ladrão de Sonhos, Holy Motors, Titane, Os Amantes de Pont-Neuf, Jean de Florette, Ata-me
A Flor do Meu Segredo, Mães Paralelas, A Língua das Mariposas, Lúcia e o Sexo, Plata Quemada, O Abraço da Serpente, Árido Movie, Viajo Porque Preciso Volto Porque Te Amo, Se Nada Mais Der Certo, Terra para Rose, Jogo Subterrâneo, Turma da Mônica Origens
Eraserhead, Videodrome, Scanners Sua Mente Pode Destruir, Gêmeos Mórbida Semelhança, Mistérios e Paixões, eXistenZ, Brazil o Filme, O Imaginário do Doutor Parnassus, Barton Fink, Na Roda da Fortuna
Sinédoque Nova York, Short Cuts, Assassinato em Gosford Park, Onde os Homens São Homens, Cada um Vive como Quer, Essa Pequena É uma Parada, Um Estranho Casal, Norma Rae, Um Lugar no Coração, O Turista Acidental, O Príncipe das Marés, Quiz Show
Garotos Incríveis, Sideways, As Confissões de Schmidt, Spotlight Segredos Revelados, The Post, Nickel Boys, Sing Sing, Twisters, Furiosa uma Saga Mad Max, Gladiador 2, Godzilla e Kong o Novo Império, Aquaman e o Reino Perdido
Shazam Fúria dos Deuses, Guardiões da Galáxia Vol. 2, Guardiões da Galáxia Vol. 3, Homem de Ferro 2, Homem de Ferro 3, Homem-Aranha 2, Homem-Aranha 3, Deadpool 2, Venom a Última Rodada, Quarteto Fantástico e o Surfista Prateado, Quarteto Fantástico Primeiros Passos, Hellboy II o Exército Dourado
O Exterminador do Futuro 2, O Poderoso Chefão Parte II, De Volta para o Futuro 2, Rocky IV, Rambo II, Velozes e Furiosos 7, Sonic 2, Sonic 3, Kung Fu Panda 2, Meu Malvado Favorito 2, A Era do Gelo 2, Como Treinar o Seu Dragão 2
Gato de Botas 2, Mulan 2, Invocação do Mal 2, Annabelle 2, It Capítulo Dois, Predador Terras Selvagens, Jurassic Park o Mundo Perdido, Mamma Mia Lá Vamos Nós de Novo, Bridget Jones no Limite da Razão, O Bebê de Bridget Jones, Debi e Lóide 2, Gente Grande 2
A Barraca do Beijo 2, Schindler's List, Saving Private Ryan, The Silence of the Lambs, The Green Mile, The Sixth Sense, Good Will Hunting, Dead Poets Society, Inglourious Basterds, The Big Lebowski, No Country for Old Men, There Will Be Blood
Shutter Island, The Departed, The Revenant, The Social Network, Slumdog Millionaire, Million Dollar Baby, Requiem for a Dream, Eternal Sunshine of the Spotless Mind, The Grand Budapest Hotel, Everything Everywhere All at Once, Little Miss Sunshine, Once Upon a Time in Hollywood
Raiders of the Lost Ark, The Phantom Menace, Revenge of the Sith, The Force Awakens, The Last Jedi, The Fellowship of the Ring, The Return of the King, Fantastic Beasts, Edge of Tomorrow, Ready Player One, The Fifth Element, Starship Troopers
Total Recall, Lethal Weapon, Beverly Hills Cop, Groundhog Day, Dumb and Dumber, Shaun of the Dead, Hot Fuzz, Zombieland, A Nightmare on Elm Street, Friday the 13th, The Texas Chainsaw Massacre, The Blair Witch Project
Paranormal Activity, A Quiet Place, 28 Days Later, Dawn of the Dead, Rosemary's Baby, American Psycho, Basic Instinct, Eyes Wide Shut, Love Actually, When Harry Met Sally, The Fault in Our Stars, Fifty Shades of Grey
A Star Is Born, Monsters Inc., Wreck-It Ralph, How to Train Your Dragon, The Jungle Book, The Incredibles, My Neighbor Totoro, Into the Spider-Verse, The Super Mario Bros. Movie
