format: 1
# Well-known songs, albums and works for the musical stage.

[geral]
# Kinds of work
composição musical, obra musical | is: música
sinfonia | is: composição musical, música clássica | not: gênero musical
marchinha, marchinha de carnaval | is: canção
~canção infantil | is: canção, música infantil
~canção de Natal, ~música de Natal, ~canção natalina, ~música natalina | is: canção
~álbum musical, álbum, disco
ópera (obra) | is: composição musical, espetáculo
balé (obra), ballet | is: espetáculo
musical (espetáculo) | is: peça de teatro
# Bossa nova and MPB
Garota de Ipanema | is: canção, bossa nova, MPB, samba (música) | not: gênero musical
Aquarela do Brasil | is: canção, samba (música), MPB | not: gênero musical
Águas de Março | is: canção, bossa nova, MPB, samba (música) | not: gênero musical
Chega de Saudade | is: canção, bossa nova, MPB, samba (música) | not: gênero musical
Alegria Alegria | is: canção, MPB | not: gênero musical
Apesar de Você | is: canção, samba (música), MPB | not: gênero musical
Como Nossos Pais | is: canção, MPB | not: gênero musical
O Bêbado e a Equilibrista | is: canção, samba (música), MPB | not: gênero musical
Maria Maria | is: canção, MPB | not: gênero musical
Samba de uma Nota Só | is: canção, bossa nova, MPB, samba (música) | not: gênero musical
Eu Sei que Vou Te Amar | is: canção, bossa nova, MPB, música romântica | not: gênero musical
Samba do Avião | is: canção, bossa nova, MPB, samba (música) | not: gênero musical
Pra Não Dizer que Não Falei das Flores, Para Não Dizer que Não Falei das Flores | is: canção, MPB | not: gênero musical
Coração de Estudante | is: canção, MPB | not: gênero musical
Canção da América | is: canção, MPB | not: gênero musical
Descobridor dos Sete Mares | is: canção, MPB, soul | not: gênero musical
Samba da Bênção | is: canção, bossa nova, MPB, samba (música) | not: gênero musical
Tarde em Itapuã | is: canção, bossa nova, MPB | not: gênero musical
Samba de Verão | is: canção, bossa nova, MPB, samba (música) | not: gênero musical
Pela Luz dos Olhos Teus | is: canção, bossa nova, MPB | not: gênero musical
Sangue Latino | is: canção, MPB | not: gênero musical
Geni e o Zepelim | is: canção, MPB | not: gênero musical
Andar com Fé | is: canção, MPB | not: gênero musical
Expresso 2222 | is: canção, MPB | not: gênero musical
Toda Menina Baiana | is: canção, MPB | not: gênero musical
O que É que a Baiana Tem | is: canção, samba (música), MPB | not: gênero musical
La Belle de Jour | is: canção, MPB | not: gênero musical
Admirável Gado Novo | is: canção, MPB | not: gênero musical
Chão de Giz | is: canção, MPB | not: gênero musical
Borbulhas de Amor | is: canção, MPB, música romântica | not: gênero musical
Pavão Mysteriozo | is: canção, MPB | not: gênero musical
Apenas um Rapaz Latino-Americano | is: canção, MPB | not: gênero musical
Morena Tropicana | is: canção, MPB, forró | not: gênero musical, dança
Azul da Cor do Mar | is: canção, MPB, soul | not: gênero musical
Gostava Tanto de Você | is: canção, MPB, soul | not: gênero musical
Do Leme ao Pontal | is: canção, MPB | not: gênero musical
Velha Infância | is: canção, MPB, música romântica | not: gênero musical
Já Sei Namorar | is: canção, MPB, pop | not: gênero musical
Nos Bailes da Vida | is: canção, MPB | not: gênero musical
Como É Grande o Meu Amor por Você | is: canção, MPB, música romântica | not: gênero musical
Esse Cara Sou Eu | is: canção, música romântica | not: gênero musical
Amada Amante | is: canção, música romântica | not: gênero musical
Eu Não Sou Cachorro Não | is: canção, brega | not: gênero musical
Sandra Rosa Madalena | is: canção, brega | not: gênero musical
Conga Conga Conga | is: canção, brega | not: gênero musical
Fogo e Paixão | is: canção, música romântica, brega | not: gênero musical
Whisky a Go Go | is: canção, rock nacional | not: gênero musical
Estúpido Cupido | is: canção, rock nacional | not: gênero musical
Biquíni de Bolinha Amarelinha | is: canção, rock nacional | not: gênero musical
Lady Laura | is: canção, MPB | not: gênero musical
Sá Marina | is: canção, MPB | not: gênero musical
Panis et Circenses | is: canção, MPB | not: gênero musical
Preta Pretinha | is: canção, MPB | not: gênero musical
Brasil Pandeiro | is: canção, samba (música), MPB | not: gênero musical
Eu Quero É Botar Meu Bloco na Rua | is: canção, MPB | not: gênero musical
Amor I Love You | is: canção, MPB, música romântica | not: gênero musical
Luar do Sertão | is: canção, modão | not: gênero musical
Rosa de Hiroshima | is: canção, MPB | not: gênero musical
Brincar de Viver | is: canção, MPB | not: gênero musical
Lua de São Jorge | is: canção, MPB | not: gênero musical
Força Estranha | is: canção, MPB | not: gênero musical
# Samba and pagode
Trem das Onze | is: canção, samba (música) | not: gênero musical
Malandragem Dá um Tempo | is: canção, samba (música) | not: gênero musical
Saudosa Maloca | is: canção, samba (música) | not: gênero musical
As Rosas Não Falam | is: canção, MPB, samba (música) | not: gênero musical
O Mundo É um Moinho | is: canção, MPB, samba (música) | not: gênero musical
Não Deixe o Samba Morrer | is: canção, samba (música) | not: gênero musical
Deixa a Vida Me Levar | is: canção, pagode | not: gênero musical, dança
Canto das Três Raças | is: canção, samba (música) | not: gênero musical
Samba do Arnesto | is: canção, samba (música) | not: gênero musical
Tiro ao Álvaro | is: canção, samba (música) | not: gênero musical
Foi um Rio que Passou em Minha Vida | is: canção, samba (música) | not: gênero musical
Coisinha do Pai | is: canção, pagode | not: gênero musical, dança
Camarão que Dorme a Onda Leva | is: canção, pagode | not: gênero musical, dança
Cheia de Manias | is: canção, pagode | not: gênero musical, dança
A Barata da Vizinha | is: canção, pagode | not: gênero musical, dança
Ai que Saudades da Amélia | is: canção, samba (música) | not: gênero musical
Retalhos de Cetim | is: canção, samba (música) | not: gênero musical
O Show Tem que Continuar | is: canção, pagode | not: gênero musical, dança
Lá Vem o Negão | is: canção, pagode | not: gênero musical, dança
Canta Canta Minha Gente | is: canção, samba (música) | not: gênero musical
Conto de Areia | is: canção, samba (música) | not: gênero musical
Marrom Bombom | is: canção, pagode | not: gênero musical, dança
# Sertanejo and forró
O Menino da Porteira | is: canção, modão | not: gênero musical
Ai Se Eu Te Pego | is: canção, sertanejo universitário | not: gênero musical
Tocando em Frente | is: canção, MPB, sertanejo | not: gênero musical
Tristeza do Jeca | is: canção, modão | not: gênero musical
Chico Mineiro | is: canção, modão | not: gênero musical
Boate Azul | is: canção, modão | not: gênero musical
Galopeira | is: canção, sertanejo | not: gênero musical
Entre Tapas e Beijos | is: canção, sertanejo | not: gênero musical
Dormi na Praça | is: canção, sertanejo | not: gênero musical
Meteoro da Paixão | is: canção, sertanejo universitário | not: gênero musical
No Rancho Fundo | is: canção, sertanejo | not: gênero musical
Saudade da Minha Terra | is: canção, modão | not: gênero musical
Ainda Ontem Chorei de Saudade | is: canção, modão | not: gênero musical
Nuvem de Lágrimas | is: canção, sertanejo | not: gênero musical
No Dia em que Eu Saí de Casa | is: canção, sertanejo | not: gênero musical
Pinga ni Mim | is: canção, modão | not: gênero musical
Cabocla Tereza | is: canção, modão | not: gênero musical
O Xote das Meninas | is: canção, xote | not: gênero musical, dança
Eu Só Quero um Xodó | is: canção, xote | not: gênero musical, dança
A Vida do Viajante | is: canção, forró | not: gênero musical, dança
Pagode Russo | is: canção, forró | not: gênero musical, dança
Xote dos Milagres | is: canção, xote | not: gênero musical, dança
Esperando na Janela | is: canção, xote | not: gênero musical, dança
Severina Xique-Xique | is: canção, forró | not: gênero musical, dança
Frevo Mulher | is: canção, MPB, forró | not: gênero musical, dança
Qui Nem Jiló | is: canção, baião | not: gênero musical, dança
Respeita Januário | is: canção, baião | not: gênero musical, dança
Feira de Mangaio | is: canção, forró | not: gênero musical, dança
Ai que Saudade d'Ocê | is: canção, MPB, forró | not: gênero musical, dança
De Volta pro Aconchego | is: canção, MPB | not: gênero musical
Isso Aqui Tá Bom Demais | is: canção, forró | not: gênero musical, dança
# Brazilian rock and pop
Metamorfose Ambulante | is: canção, rock nacional | not: gênero musical
Faroeste Caboclo | is: canção, rock nacional | not: gênero musical
Eduardo e Mônica | is: canção, rock nacional | not: gênero musical
Que País É Este | is: canção, rock nacional | not: gênero musical
Pelados em Santos | is: canção, rock nacional | not: gênero musical
Robocop Gay | is: canção, rock nacional | not: gênero musical
Gita | is: canção, rock nacional | not: gênero musical
O Tempo Não Para | is: canção, rock nacional | not: gênero musical
Garota Nacional | is: canção, rock nacional, pop | not: gênero musical
É uma Partida de Futebol | is: canção, rock nacional | not: gênero musical
Sociedade Alternativa | is: canção, rock nacional | not: gênero musical
Cowboy Fora da Lei | is: canção, rock nacional | not: gênero musical
Carimbador Maluco | is: canção, rock nacional, canção infantil | not: gênero musical
Mania de Você | is: canção, MPB, rock nacional | not: gênero musical
Doce Vampiro | is: canção, rock nacional | not: gênero musical
Como uma Onda | is: canção, MPB, rock nacional, pop | not: gênero musical
Toda Forma de Amor | is: canção, rock nacional, pop | not: gênero musical
Pro Dia Nascer Feliz | is: canção, rock nacional | not: gênero musical
Bete Balanço | is: canção, rock nacional | not: gênero musical
Codinome Beija-Flor | is: canção, MPB | not: gênero musical
Geração Coca-Cola | is: canção, rock nacional | not: gênero musical
Lanterna dos Afogados | is: canção, rock nacional | not: gênero musical
Vital e Sua Moto | is: canção, rock nacional | not: gênero musical
Homem Primata | is: canção, rock nacional | not: gênero musical
Bichos Escrotos | is: canção, rock nacional | not: gênero musical
Sonífera Ilha | is: canção, rock nacional | not: gênero musical
Infinita Highway | is: canção, rock nacional | not: gênero musical
O Papa É Pop | is: canção, rock nacional | not: gênero musical
Primeiros Erros | is: canção, rock nacional | not: gênero musical
Astronauta de Mármore | is: canção, rock nacional | not: gênero musical
Menina Veneno | is: canção, rock nacional, pop | not: gênero musical
Ursinho Blau-Blau | is: canção, rock nacional | not: gênero musical
Sabão Crá-Crá | is: canção
Mulher de Fases | is: canção, rock nacional | not: gênero musical
Pescador de Ilusões | is: canção, rock nacional | not: gênero musical
Diário de um Detento | is: canção, rap | not: gênero musical
Negro Drama | is: canção, rap | not: gênero musical
Eu Nasci Há Dez Mil Anos Atrás | is: canção, rock nacional | not: gênero musical
Louras Geladas | is: canção, rock nacional | not: gênero musical
Dias de Luta Dias de Glória | is: canção, rock nacional | not: gênero musical
Só os Loucos Sabem | is: canção, rock nacional | not: gênero musical
Proibida pra Mim | is: canção, rock nacional | not: gênero musical
Admirável Chip Novo | is: canção, rock nacional | not: gênero musical
Chopis Centis | is: canção, rock nacional | not: gênero musical
Vou de Táxi | is: canção, pop | not: gênero musical
Ragatanga | is: canção, pop | not: gênero musical
Baba Baby | is: canção, pop | not: gênero musical
Festa no Apê | is: canção, pop | not: gênero musical
# Axé, funk and dance hits
Segura o Tchan | is: canção, pagode, axé | not: gênero musical, dança
Na Boquinha da Garrafa | is: canção, pagode, axé | not: gênero musical, dança
Rebolation | is: canção, pagode, axé | not: gênero musical
Lepo Lepo | is: canção, pagode, axé | not: gênero musical, dança
O Canto da Cidade | is: canção, axé | not: gênero musical, dança
Xibom Bombom | is: canção, axé | not: gênero musical, dança
Dança da Manivela | is: canção, axé | not: gênero musical
Arerê | is: canção, axé | not: gênero musical, dança
Chorando se Foi | is: canção, lambada | not: gênero musical, dança
Show das Poderosas | is: canção, funk, pop | not: gênero musical, dança
Rap da Felicidade | is: canção, funk | not: gênero musical, dança
Eguinha Pocotó | is: canção, funk | not: gênero musical, dança
Beijinho no Ombro | is: canção, funk | not: gênero musical, dança
Vai Malandra | is: canção, funk, pop | not: gênero musical, dança
Dança do Créu | is: canção, funk | not: gênero musical
Dança da Motinha | is: canção, funk | not: gênero musical
Cerol na Mão | is: canção, funk | not: gênero musical, dança
Rap das Armas | is: canção, funk | not: gênero musical, dança
Rap do Silva | is: canção, funk | not: gênero musical, dança
Bum Bum Tam Tam | is: canção, funk | not: gênero musical, dança
Dança do Bumbum | is: canção, pagode, axé | not: gênero musical
Tic Tic Tac | is: canção
Eu Quero Tchu Eu Quero Tcha | is: canção, sertanejo universitário | not: gênero musical
Ralando o Tchan | is: canção, pagode, axé | not: gênero musical, dança
Morango do Nordeste | is: canção, brega, forró | not: gênero musical, dança
Florentina de Jesus | is: canção, brega | not: gênero musical
Acorda Pedrinho | is: canção, pop | not: gênero musical
# Carnival marches
Mamãe Eu Quero | is: marchinha
Ó Abre Alas | is: marchinha
Cabeleira do Zezé | is: marchinha
Me Dá um Dinheiro Aí | is: marchinha
Cachaça Não É Água | is: marchinha
Allah-la-ô | is: marchinha
O Teu Cabelo Não Nega | is: marchinha
Chiquita Bacana | is: marchinha
Mulata Iê-Iê-Iê | is: marchinha
Marcha do Remador | is: marchinha
A Pipa do Vovô | is: marchinha
Turma do Funil | is: marchinha
# Children's songs
Atirei o Pau no Gato | is: canção infantil
Ciranda Cirandinha | is: canção infantil
Escravos de Jó | is: canção infantil
Marcha Soldado | is: canção infantil
Cai Cai Balão | is: canção infantil
O Sapo Não Lava o Pé | is: canção infantil
Dona Aranha | is: canção infantil
Brilha Brilha Estrelinha | is: canção infantil
Se Essa Rua Fosse Minha | is: canção infantil
Alecrim Dourado | is: canção infantil
Superfantástico | is: canção infantil
O Pato Pateta | is: canção infantil
Samba Lelê, Sambalelê | is: canção infantil
A Canoa Virou | is: canção infantil
A Barata Diz que Tem | is: canção infantil
Pirulito que Bate Bate | is: canção infantil
Capelinha de Melão | is: canção infantil
Terezinha de Jesus | is: canção infantil
O Cravo Brigou com a Rosa | is: canção infantil
Fui no Tororó, Fui no Itororó | is: canção infantil
Meu Limão Meu Limoeiro | is: canção infantil
Um Elefante Incomoda Muita Gente | is: canção infantil
Caranguejo Não É Peixe | is: canção infantil
Dez Indiozinhos | is: canção infantil
Cabeça Ombro Joelho e Pé | is: canção infantil
Ilariê | is: canção infantil
Frère Jacques | is: canção infantil
A Linda Rosa Juvenil | is: canção infantil
Fui Morar numa Casinha | is: canção infantil
Tumbalacatumba | is: canção infantil
Tindolelê | is: canção infantil
Nana Neném | is: canção infantil
# Christmas songs
Noite Feliz | is: canção de Natal
Jingle Bells | is: canção de Natal
Bate o Sino | is: canção de Natal
Então É Natal | is: canção de Natal
All I Want for Christmas Is You | is: canção de Natal, pop | not: gênero musical
Last Christmas | is: canção de Natal, pop | not: gênero musical
Jingle Bell Rock | is: canção de Natal, rock | not: gênero musical
White Christmas | is: canção de Natal
Adeste Fideles | is: canção de Natal, hino
We Wish You a Merry Christmas | is: canção de Natal
Botei Meu Sapatinho | is: canção de Natal
# Anthems
Hino Nacional Brasileiro | is: hino
Hino à Bandeira | is: hino
Hino da Independência | is: hino
Hino da Proclamação da República | is: hino
A Marselhesa, La Marseillaise | is: hino
God Save the King, God Save the Queen | is: hino
The Star-Spangled Banner | is: hino
Hino do Flamengo | is: hino
Hino do Corinthians | is: hino
Hino do Palmeiras | is: hino
Hino da Champions | is: hino
Canção do Expedicionário | is: hino
# Songs for occasions
Parabéns pra Você, Parabéns a Você | is: canção
Pra Frente Brasil | is: canção
Adeus Ano Velho | is: canção
Faz um Milagre em Mim | is: canção, gospel | not: gênero musical
Segura na Mão de Deus | is: canção, gospel | not: gênero musical
Noites Traiçoeiras | is: canção, gospel | not: gênero musical
Erguei as Mãos | is: canção
Oração pela Família | is: canção
Porque Ele Vive | is: canção, gospel, hino | not: gênero musical
Amazing Grace | is: canção, gospel, hino | not: gênero musical
# International hits
Macarena | is: canção, pop, dança | not: gênero musical
Despacito | is: canção, pop, reggaeton | not: gênero musical
La Bamba | is: canção, rock | not: gênero musical
La Cucaracha | is: canção
Bella Ciao | is: canção
Gangnam Style | is: canção, k-pop | not: gênero musical
Waka Waka | is: canção, pop | not: gênero musical
Billie Jean | is: canção, pop | not: gênero musical
We Are the World | is: canção, pop | not: gênero musical
We Are the Champions | is: canção, rock | not: gênero musical
We Will Rock You | is: canção, rock | not: gênero musical
Bohemian Rhapsody | is: canção, rock | not: gênero musical
Let It Be | is: canção, pop, rock | not: gênero musical
Let It Go | is: canção, pop | not: gênero musical
Hey Jude | is: canção, pop, rock | not: gênero musical
Yellow Submarine | is: canção, pop, rock | not: gênero musical
Stairway to Heaven | is: canção, hard rock | not: gênero musical
Hotel California | is: canção, rock | not: gênero musical
Sweet Child o' Mine | is: canção, hard rock | not: gênero musical
Like a Virgin | is: canção, pop | not: gênero musical
Single Ladies | is: canção, pop | not: gênero musical
Dancing Queen | is: canção, pop, disco music | not: gênero musical
My Heart Will Go On | is: canção, música romântica, pop | not: gênero musical
I Will Survive | is: canção, disco music | not: gênero musical
Highway to Hell | is: canção, hard rock | not: gênero musical
Smells Like Teen Spirit | is: canção, grunge | not: gênero musical
No Woman No Cry | is: canção, reggae | not: gênero musical
La Vie en Rose | is: canção, música romântica | not: gênero musical
O Sole Mio | is: canção
YMCA | is: canção, disco music | not: gênero musical
New York New York | is: canção, jazz | not: gênero musical, dança
Eye of the Tiger | is: canção, hard rock | not: gênero musical
Another Brick in the Wall | is: canção, rock | not: gênero musical
Smooth Criminal | is: canção, pop | not: gênero musical
Beat It | is: canção, pop, rock | not: gênero musical
Purple Rain | is: canção, pop, rock | not: gênero musical
Stayin' Alive | is: canção, disco music | not: gênero musical
What a Wonderful World | is: canção, jazz | not: gênero musical, dança
Over the Rainbow | is: canção
Singin' in the Rain | is: canção
My Way | is: canção
Shape of You | is: canção, pop | not: gênero musical
Bad Romance | is: canção, pop | not: gênero musical
Rolling in the Deep | is: canção, pop, soul | not: gênero musical
Wonderwall | is: canção, rock | not: gênero musical
Viva la Vida | is: canção, pop, rock | not: gênero musical
Twist and Shout | is: canção, rock | not: gênero musical
Hound Dog | is: canção, rock | not: gênero musical
Guantanamera | is: canção
Bésame Mucho | is: canção, música romântica, bolero | not: gênero musical, dança
Here Comes the Sun | is: canção, pop, rock | not: gênero musical
All You Need Is Love | is: canção, pop, rock | not: gênero musical
Love Me Tender | is: canção, música romântica | not: gênero musical
Jailhouse Rock | is: canção, rock | not: gênero musical
Blue Suede Shoes | is: canção, rock | not: gênero musical
Fly Me to the Moon | is: canção, jazz | not: gênero musical, dança
Space Oddity | is: canção, rock | not: gênero musical
Rocket Man | is: canção, pop, rock | not: gênero musical
Back in Black | is: canção, hard rock | not: gênero musical
Welcome to the Jungle | is: canção, hard rock | not: gênero musical
November Rain | is: canção, hard rock | not: gênero musical
Livin' on a Prayer | is: canção, hard rock | not: gênero musical
The Final Countdown | is: canção, hard rock | not: gênero musical
Smoke on the Water | is: canção, hard rock | not: gênero musical
Love of My Life | is: canção, música romântica, rock | not: gênero musical
Don't Stop Me Now | is: canção, rock | not: gênero musical
Another One Bites the Dust | is: canção, rock | not: gênero musical
I Will Always Love You | is: canção, música romântica, pop | not: gênero musical
Material Girl | is: canção, pop | not: gênero musical
La Isla Bonita | is: canção, pop | not: gênero musical
Barbie Girl | is: canção, pop | not: gênero musical
Baby One More Time | is: canção, pop | not: gênero musical
Hips Don't Lie | is: canção, pop | not: gênero musical
Crazy in Love | is: canção, pop | not: gênero musical
Shake It Off | is: canção, pop | not: gênero musical
Uptown Funk | is: canção, funk, pop | not: gênero musical, dança
Black or White | is: canção, pop | not: gênero musical
Three Little Birds | is: canção, reggae | not: gênero musical
Macho Man | is: canção, disco music | not: gênero musical
Take on Me | is: canção, pop | not: gênero musical
Careless Whisper | is: canção, música romântica, pop | not: gênero musical
Stand by Me | is: canção, soul | not: gênero musical
Livin' la Vida Loca | is: canção, pop | not: gênero musical
Por una Cabeza | is: canção, tango | not: gênero musical, dança
Cielito Lindo | is: canção
Funiculì Funiculà | is: canção
Con Te Partirò | is: canção, pop | not: gênero musical
Grândola Vila Morena | is: canção
Like a Prayer | is: canção, pop | not: gênero musical
Like a Rolling Stone | is: canção, folk, rock | not: gênero musical
Blowin' in the Wind | is: canção, folk | not: gênero musical
Knockin' on Heaven's Door | is: canção, folk, rock | not: gênero musical
Every Breath You Take | is: canção, pop, rock | not: gênero musical
Sultans of Swing | is: canção, rock | not: gênero musical
Nothing Else Matters | is: canção, heavy metal | not: gênero musical
Enter Sandman | is: canção, heavy metal | not: gênero musical
Wish You Were Here | is: canção, rock | not: gênero musical
I Want to Break Free | is: canção, rock | not: gênero musical
Radio Ga Ga | is: canção, rock | not: gênero musical
Under Pressure | is: canção, rock | not: gênero musical
Total Eclipse of the Heart | is: canção, música romântica, pop | not: gênero musical
Girls Just Want to Have Fun | is: canção, pop | not: gênero musical
It's Raining Men | is: canção, pop, disco music | not: gênero musical
I Want It That Way | is: canção, pop | not: gênero musical
Oops I Did It Again | is: canção, pop | not: gênero musical
Someone Like You | is: canção, música romântica, pop | not: gênero musical
Blinding Lights | is: canção, pop | not: gênero musical
Wrecking Ball | is: canção, pop | not: gênero musical
Call Me Maybe | is: canção, pop | not: gênero musical
I Gotta Feeling | is: canção, pop | not: gênero musical
Never Gonna Give You Up | is: canção, pop | not: gênero musical
Don't Worry Be Happy | is: canção, pop | not: gênero musical
Tears in Heaven | is: canção, rock | not: gênero musical
Losing My Religion | is: canção, rock | not: gênero musical
Seven Nation Army | is: canção, rock | not: gênero musical
Wind of Change | is: canção, rock | not: gênero musical
Born to Be Wild | is: canção, hard rock | not: gênero musical
Johnny B. Goode | is: canção, rock | not: gênero musical
Can't Help Falling in Love | is: canção, música romântica | not: gênero musical
Unchained Melody | is: canção, música romântica | not: gênero musical
Danza Kuduro | is: canção, reggaeton | not: gênero musical
Mambo No. 5 | is: canção, pop | not: gênero musical
Dragostea Din Tei | is: canção, pop | not: gênero musical
Don't Stop Believin' | is: canção, rock | not: gênero musical
Sweet Home Alabama | is: canção, rock | not: gênero musical
Fear of the Dark | is: canção, heavy metal | not: gênero musical
Heal the World | is: canção, pop | not: gênero musical
Man in the Mirror | is: canção, pop | not: gênero musical
Is This Love | is: canção, reggae | not: gênero musical
Redemption Song | is: canção, reggae | not: gênero musical
With or Without You | is: canção, rock | not: gênero musical
Sunday Bloody Sunday | is: canção, rock | not: gênero musical
The Sound of Silence | is: canção, folk | not: gênero musical
California Dreamin' | is: canção, rock | not: gênero musical
I Feel Good | is: canção, funk, soul | not: gênero musical, dança
Rock and Roll All Nite | is: canção, hard rock | not: gênero musical
Born This Way | is: canção, pop | not: gênero musical
Um Mundo Ideal | is: canção
Ciclo Sem Fim | is: canção
Amigo Estou Aqui | is: canção
Não Falamos do Bruno | is: canção
# Concert and instrumental pieces
Tico-Tico no Fubá | is: composição musical, chorinho | not: gênero musical
La Cumparsita | is: composição musical, tango | not: gênero musical, dança
Für Elise, Pour Elise, Para Elisa | is: composição musical, música clássica | not: gênero musical
Danúbio Azul | is: composição musical, valsa, música clássica | not: gênero musical, dança
Bolero de Ravel | is: composição musical, música clássica | not: gênero musical
Carmina Burana | is: composição musical, música clássica | not: gênero musical
Bachianas Brasileiras | is: composição musical, música clássica | not: gênero musical
O Trenzinho do Caipira | is: composição musical, música clássica | not: gênero musical
Ode à Alegria | is: composição musical, música clássica | not: gênero musical
Cavalgada das Valquírias | is: composição musical, música clássica | not: gênero musical
Sonata ao Luar | is: composição musical, música clássica | not: gênero musical
Clair de Lune | is: composição musical, música clássica | not: gênero musical
O Voo do Besouro | is: composição musical, música clássica | not: gênero musical
O Carnaval dos Animais | is: composição musical, música clássica | not: gênero musical
Marcha Imperial | is: composição musical
Marcha Turca | is: composição musical, música clássica | not: gênero musical
Jesus Alegria dos Homens | is: composição musical, música clássica | not: gênero musical
Nessun Dorma | is: composição musical, música clássica | not: gênero musical
Pequena Serenata Noturna | is: composição musical, música clássica | not: gênero musical
Tocata e Fuga em Ré Menor | is: composição musical, música clássica | not: gênero musical
Cânone de Pachelbel | is: composição musical, música clássica | not: gênero musical
Réquiem de Mozart | is: composição musical, música clássica | not: gênero musical
Rhapsody in Blue | is: composição musical, música clássica | not: gênero musical
Valsa das Flores | is: composição musical, valsa, música clássica | not: gênero musical, dança
Concertos de Brandemburgo | is: composição musical, música clássica | not: gênero musical
Pompa e Circunstância | is: composição musical, música clássica | not: gênero musical
# Symphonies
Nona Sinfonia, Nona Sinfonia de Beethoven, Nona de Beethoven | is: sinfonia
Quinta Sinfonia, Quinta Sinfonia de Beethoven, Quinta de Beethoven | is: sinfonia
Sinfonia do Novo Mundo | is: sinfonia
Sinfonia Pastoral | is: sinfonia
Sinfonia Inacabada | is: sinfonia
Sinfonia Fantástica | is: sinfonia
# Albums
The Dark Side of the Moon | is: álbum musical, rock | not: gênero musical
Sgt. Pepper's Lonely Hearts Club Band, Sgt. Pepper's | is: álbum musical, rock | not: gênero musical
Appetite for Destruction | is: álbum musical, hard rock | not: gênero musical
Acabou Chorare | is: álbum musical, MPB | not: gênero musical
Sobrevivendo no Inferno | is: álbum musical, rap | not: gênero musical
Cabeça Dinossauro | is: álbum musical, rock nacional | not: gênero musical
A Night at the Opera | is: álbum musical, rock | not: gênero musical
OK Computer | is: álbum musical, rock | not: gênero musical
Hybrid Theory | is: álbum musical, rock | not: gênero musical
Kind of Blue | is: álbum musical, jazz | not: gênero musical, dança
The Joshua Tree | is: álbum musical, rock | not: gênero musical
Da Lama ao Caos | is: álbum musical, rock nacional | not: gênero musical
Xuxa Só para Baixinhos | is: álbum musical
# Operas
A Flauta Mágica | is: ópera (obra), música clássica | not: gênero musical
O Barbeiro de Sevilha | is: ópera (obra), música clássica | not: gênero musical
As Bodas de Fígaro | is: ópera (obra), música clássica | not: gênero musical
Madame Butterfly, Madama Butterfly | is: ópera (obra), música clássica | not: gênero musical
La Traviata | is: ópera (obra), música clássica | not: gênero musical
La Bohème | is: ópera (obra), música clássica | not: gênero musical
Rigoletto | is: ópera (obra), música clássica | not: gênero musical
Turandot | is: ópera (obra), música clássica | not: gênero musical
Nabucco | is: ópera (obra), música clássica | not: gênero musical
Don Giovanni | is: ópera (obra), música clássica | not: gênero musical
O Anel do Nibelungo | is: ópera (obra), música clássica | not: gênero musical
Porgy and Bess | is: ópera (obra), música clássica | not: gênero musical
Cavalleria Rusticana | is: ópera (obra), música clássica | not: gênero musical
Il Trovatore | is: ópera (obra), música clássica | not: gênero musical
Così Fan Tutte | is: ópera (obra), música clássica | not: gênero musical
O Elixir do Amor | is: ópera (obra), música clássica | not: gênero musical
# Ballets
O Lago dos Cisnes | is: balé (obra), música clássica | not: gênero musical
A Sagração da Primavera | is: balé (obra), música clássica | not: gênero musical
O Pássaro de Fogo | is: balé (obra), música clássica | not: gênero musical
A Morte do Cisne | is: balé (obra), música clássica | not: gênero musical
Coppélia | is: balé (obra), música clássica | not: gênero musical
La Bayadère | is: balé (obra), música clássica | not: gênero musical
Petrushka | is: balé (obra), música clássica | not: gênero musical
# Stage musicals
Ópera do Malandro | is: musical (espetáculo)
Miss Saigon | is: musical (espetáculo)
Jesus Cristo Superstar | is: musical (espetáculo)
Um Violinista no Telhado | is: musical (espetáculo)
A Chorus Line | is: musical (espetáculo)
O Homem de La Mancha | is: musical (espetáculo)
O Grande Circo Místico | is: musical (espetáculo)
# More Brazilian songs
Canto de Ossanha | is: canção, bossa nova, MPB, samba (música) | not: gênero musical
Samba de Orly | is: canção, samba (música), MPB | not: gênero musical
Mulheres de Atenas | is: canção, MPB | not: gênero musical
Noite dos Mascarados | is: canção, MPB | not: gênero musical
Drão | is: canção, MPB | not: gênero musical
Caçador de Mim | is: canção, MPB | not: gênero musical
O Cio da Terra | is: canção, MPB | not: gênero musical
Bola de Meia Bola de Gude | is: canção, MPB | not: gênero musical
Um Girassol da Cor do Seu Cabelo | is: canção, MPB | not: gênero musical
Oração ao Tempo | is: canção, MPB | not: gênero musical
Maracatu Atômico | is: canção, MPB | not: gênero musical
Eu Te Devoro | is: canção, MPB | not: gênero musical
Os Alquimistas Estão Chegando | is: canção, MPB | not: gênero musical
Alô Alô Marciano | is: canção, MPB | not: gênero musical
O Mestre-Sala dos Mares | is: canção, samba (música), MPB | not: gênero musical
Velha Roupa Colorida | is: canção, MPB | not: gênero musical
Avôhai | is: canção, MPB | not: gênero musical
Táxi Lunar | is: canção, MPB | not: gênero musical
Espumas ao Vento | is: canção, MPB, forró | not: gênero musical, dança
Lindo Lago do Amor | is: canção, MPB | not: gênero musical
Balada do Louco | is: canção, MPB, rock nacional | not: gênero musical
Ando Meio Desligado | is: canção, MPB, rock nacional | not: gênero musical
Fico Assim sem Você | is: canção, MPB, funk | not: gênero musical, dança
Shimbalaiê | is: canção, MPB | not: gênero musical
Mama África | is: canção, MPB | not: gênero musical
Na Rua na Chuva na Fazenda | is: canção, MPB | not: gênero musical
A Volta do Boêmio | is: canção, samba (música) | not: gênero musical
Chão de Estrelas | is: canção, MPB | not: gênero musical
Maracangalha | is: canção, samba (música), MPB | not: gênero musical
As Curvas da Estrada de Santos | is: canção, MPB | not: gênero musical
Debaixo dos Caracóis dos Seus Cabelos | is: canção, MPB | not: gênero musical
É Preciso Saber Viver | is: canção, MPB | not: gênero musical
Splish Splash | is: canção, rock nacional | not: gênero musical
Meu Sangue Ferve por Você | is: canção, brega | not: gênero musical
Feitiço da Vila | is: canção, samba (música) | not: gênero musical
Morena de Angola | is: canção, samba (música), MPB | not: gênero musical
Zé do Caroço | is: canção, samba (música), pagode | not: gênero musical, dança
Meu Ébano | is: canção, samba (música) | not: gênero musical
Não Aprendi Dizer Adeus | is: canção, sertanejo | not: gênero musical
Temporal de Amor | is: canção, sertanejo | not: gênero musical
A Majestade o Sabiá | is: canção, sertanejo | not: gênero musical
Largado às Traças | is: canção, sertanejo universitário | not: gênero musical
Chora Me Liga | is: canção, sertanejo universitário | not: gênero musical
Batom de Cereja | is: canção, sertanejo universitário | not: gênero musical
A Lua Me Traiu | is: canção, brega | not: gênero musical
Voando pro Pará | is: canção, brega | not: gênero musical
Faraó Divindade do Egito | is: canção, axé | not: gênero musical, dança
Prefixo de Verão | is: canção, axé | not: gênero musical, dança
Baianidade Nagô | is: canção, axé | not: gênero musical, dança
Cadê Dalila | is: canção, axé | not: gênero musical, dança
Vento no Litoral | is: canção, rock nacional | not: gênero musical
Refrão de Bolero | is: canção, rock nacional | not: gênero musical
Nós Vamos Invadir Sua Praia | is: canção, rock nacional | not: gênero musical
Você Não Soube Me Amar | is: canção, rock nacional | not: gênero musical
A Dois Passos do Paraíso | is: canção, rock nacional | not: gênero musical
Pintura Íntima | is: canção, rock nacional, pop | not: gênero musical
Desculpe o Auê | is: canção, rock nacional | not: gênero musical
Jackie Tequila | is: canção, rock nacional | not: gênero musical
Zóio de Lula | is: canção, rock nacional | not: gênero musical
Não Existe Amor em SP | is: canção, rap | not: gênero musical
Um Tapinha Não Dói | is: canção, funk | not: gênero musical, dança
Plaquê de 100 | is: canção, funk | not: gênero musical, dança
Vamo Pulá | is: canção, pop | not: gênero musical
Lindo Balão Azul | is: canção, canção infantil
Ursinho Pimpão | is: canção, canção infantil
Canto Alegretense | is: canção
Querência Amada | is: canção
