format: 1
# Well-known books, tales, plays and works of art.

[geral]
# Kinds of work
obra literária | is: literatura
romance (obra) | is: obra literária, romance (objeto), livro de ficção
poema (obra), poesia | is: obra literária
epopeia, poema épico | is: poema (obra)
conto (obra) | is: obra literária
conto de fadas (obra) | is: conto (obra)
fábula (obra) | is: obra literária
peça de teatro, peça teatral | is: teatro (geral), espetáculo
# Brazilian and Portuguese novels
O Escaravelho do Diabo | is: romance (obra), romance policial
O Homem que Calculava | is: romance (obra)
O Crime do Padre Amaro | is: romance (obra)
Esaú e Jacó | is: romance (obra)
A Paixão segundo G.H. | is: romance (obra)
Olhai os Lírios do Campo | is: romance (obra)
Incidente em Antares | is: romance (obra)
Viva o Povo Brasileiro | is: romance (obra)
O Xangô de Baker Street | is: romance (obra), romance policial
A Droga da Obediência | is: romance (obra), livro de aventura
Tenda dos Milagres | is: romance (obra)
Terras do Sem-Fim | is: romance (obra)
A Mão e a Luva | is: romance (obra)
Memorial de Aires | is: romance (obra)
Lucíola | is: romance (obra)
Perto do Coração Selvagem | is: romance (obra)
Ciranda de Pedra | is: romance (obra)
O Evangelho segundo Jesus Cristo | is: romance (obra)
As Intermitências da Morte | is: romance (obra)
A Cidade e as Serras | is: romance (obra)
Um Defeito de Cor | is: romance (obra)
Lavoura Arcaica | is: romance (obra)
Veronika Decide Morrer | is: romance (obra)
Na Margem do Rio Piedra Eu Sentei e Chorei | is: romance (obra)
Um Certo Capitão Rodrigo | is: romance (obra)
Memorial de Maria Moura | is: romance (obra)
O Coronel e o Lobisomem | is: romance (obra)
Tereza Batista Cansada de Guerra | is: romance (obra)
Iaiá Garcia | is: romance (obra)
O Vendedor de Sonhos | is: romance (obra)
Tudo É Rio | is: romance (obra)
O Avesso da Pele | is: romance (obra)
O Mistério do Cinco Estrelas | is: romance (obra), romance policial
O Caso da Borboleta Atíria | is: romance (obra)
# World novels
Razão e Sensibilidade | is: romance (obra)
As Aventuras de Tom Sawyer | is: romance (obra), livro de aventura
As Aventuras de Huckleberry Finn | is: romance (obra), livro de aventura
Caninos Brancos | is: romance (obra), livro de aventura
Da Terra à Lua | is: romance (obra), livro de aventura
O Senhor das Moscas | is: romance (obra)
Em Busca do Tempo Perdido | is: romance (obra)
O Vermelho e o Negro | is: romance (obra)
A Montanha Mágica | is: romance (obra)
Os Sofrimentos do Jovem Werther | is: romance (obra)
O Jardim Secreto | is: romance (obra)
Por Quem os Sinos Dobram | is: romance (obra)
As Vinhas da Ira | is: romance (obra)
A Insustentável Leveza do Ser | is: romance (obra)
As Brumas de Avalon | is: romance (obra), livro de fantasia
A Ilha Misteriosa | is: romance (obra), livro de aventura
Ratos e Homens | is: romance (obra)
O Lobo da Estepe | is: romance (obra)
O Som e a Fúria | is: romance (obra)
Adeus às Armas | is: romance (obra)
Grandes Esperanças | is: romance (obra)
Um Conto de Duas Cidades | is: romance (obra)
A Letra Escarlate | is: romance (obra)
A Cabana do Pai Tomás | is: romance (obra)
A Dama das Camélias | is: romance (obra)
Crônica de uma Morte Anunciada | is: romance (obra)
A Sombra do Vento | is: romance (obra)
Os Pilares da Terra | is: romance (obra)
O Príncipe e o Mendigo | is: romance (obra)
O Mestre e Margarida | is: romance (obra)
Mrs. Dalloway | is: romance (obra)
A Redoma de Vidro | is: romance (obra)
Os Sete Maridos de Evelyn Hugo | is: romance (obra)
A Biblioteca da Meia-Noite | is: romance (obra)
Quem É Você Alasca | is: romance (obra)
A Cidade do Sol | is: romance (obra)
O Chamado Selvagem | is: romance (obra), livro de aventura
Ivanhoé | is: romance (obra), livro de aventura
Os Meninos da Rua Paulo | is: romance (obra)
Coração das Trevas | is: romance (obra)
O Amante de Lady Chatterley | is: romance (obra)
Pedro Páramo | is: romance (obra)
A Amiga Genial | is: romance (obra)
Neuromancer | is: romance (obra)
Corte de Espinhos e Rosas | is: romance (obra), livro de fantasia
O Nome do Vento | is: romance (obra), livro de fantasia
Os Homens que Não Amavam as Mulheres | is: romance (obra), romance policial
O Símbolo Perdido | is: romance (obra)
Fortaleza Digital | is: romance (obra)
# Detective novels
Morte no Nilo | is: romance (obra), romance policial
O Cão dos Baskervilles | is: romance (obra), romance policial
Um Estudo em Vermelho | is: romance (obra), romance policial
E Não Sobrou Nenhum, O Caso dos Dez Negrinhos | is: romance (obra), romance policial
O Assassinato de Roger Ackroyd | is: romance (obra), romance policial
O Signo dos Quatro | is: romance (obra), romance policial
O Falcão Maltês | is: romance (obra), romance policial
Os Crimes ABC | is: romance (obra), romance policial
# Other literature
Memórias do Cárcere | is: obra literária, livro
Sagarana | is: obra literária, livro, livro de contos
O Diário de um Mago | is: obra literária, livro
Feliz Ano Velho | is: obra literária, livro
Livro do Desassossego | is: obra literária, livro
Lira dos Vinte Anos | is: obra literária, livro, livro de poesia
Noite na Taverna | is: obra literária, livro, livro de contos
Comédias da Vida Privada | is: obra literária, livro
A Morte e a Morte de Quincas Berro d'Água | is: obra literária, livro
Felicidade Clandestina | is: obra literária, livro, livro de contos
O Analista de Bagé | is: obra literária, livro
Decamerão, Decameron | is: obra literária, livro, livro de contos
Fernão Capelo Gaivota | is: obra literária, livro
As Crônicas de Gelo e Fogo | is: obra literária, livro, livro de fantasia
O Silmarillion | is: obra literária, livro, livro de fantasia
Desventuras em Série | is: obra literária, livro
Um Conto de Natal | is: obra literária, livro, conto (obra)
A Morte de Ivan Ilitch | is: obra literária, livro
Memórias do Subsolo | is: obra literária, livro
Fábulas de Esopo | is: obra literária, livro
Os Contos de Cantuária | is: obra literária, livro, livro de contos
Contos de Grimm, Contos dos Irmãos Grimm | is: obra literária, livro, livro de contos
Paris É uma Festa | is: obra literária, livro
Primeiras Estórias | is: obra literária, livro, livro de contos
Os Contos de Beedle o Bardo | is: obra literária, livro, livro de fantasia, livro de contos
# Books of verse
A Rosa do Povo | is: obra literária, livro de poesia
Marília de Dirceu | is: obra literária, livro de poesia
Espumas Flutuantes | is: obra literária, livro de poesia
Pauliceia Desvairada | is: obra literária, livro de poesia
Romanceiro da Inconfidência | is: obra literária, livro de poesia
Sentimento do Mundo | is: obra literária, livro de poesia
As Flores do Mal | is: obra literária, livro de poesia
Folhas de Relva | is: obra literária, livro de poesia
Claro Enigma | is: obra literária, livro de poesia
Vinte Poemas de Amor e uma Canção Desesperada | is: obra literária, livro de poesia
# Epics
Paraíso Perdido | is: epopeia, livro
Epopeia de Gilgamesh | is: epopeia, livro
Mahabharata | is: epopeia, livro
Ramayana | is: epopeia, livro
A Canção de Rolando | is: epopeia, livro
# Poems
Canção do Exílio | is: poema (obra)
Soneto de Fidelidade | is: poema (obra)
Soneto de Separação | is: poema (obra)
I-Juca-Pirama | is: poema (obra)
Vou-me Embora pra Pasárgada | is: poema (obra)
Poema de Sete Faces | is: poema (obra)
Poema em Linha Reta | is: poema (obra)
Autopsicografia | is: poema (obra)
Versos Íntimos | is: poema (obra)
Meus Oito Anos | is: poema (obra)
Poeminha do Contra | is: poema (obra)
Mar Português | is: poema (obra)
Poema Sujo | is: poema (obra)
Batatinha Quando Nasce | is: poema (obra)
# Children's books
Marcelo Marmelo Martelo | is: obra literária, livro infantil
Chapeuzinho Amarelo | is: obra literária, livro infantil
Ou Isto ou Aquilo | is: obra literária, livro infantil, livro de poesia
O Menino do Dedo Verde | is: obra literária, livro infantil
O Grúfalo | is: obra literária, livro infantil
Menina Bonita do Laço de Fita | is: obra literária, livro infantil
O Reizinho Mandão | is: obra literária, livro infantil
Flicts | is: obra literária, livro infantil
Caçadas de Pedrinho | is: obra literária, livro infantil
Memórias da Emília | is: obra literária, livro infantil
O Gato Malhado e a Andorinha Sinhá | is: obra literária, livro infantil
Alice Através do Espelho | is: obra literária, livro infantil, livro de fantasia
Bisa Bia Bisa Bel | is: obra literária, livro infantil
O Monstro das Cores | is: obra literária, livro infantil
Uma Professora Muito Maluquinha | is: obra literária, livro infantil
A Casa Sonolenta | is: obra literária, livro infantil
Bruxa Bruxa Venha à Minha Festa | is: obra literária, livro infantil
Adivinha Quanto Eu Te Amo | is: obra literária, livro infantil
Onde Vivem os Monstros | is: obra literária, livro infantil
O Fantástico Mistério de Feiurinha | is: obra literária, livro infantil
Lúcia Já-Vou-Indo | is: obra literária, livro infantil
James e o Pêssego Gigante | is: obra literária, livro infantil
Emília no País da Gramática | is: obra literária, livro infantil
# Thought, science and history
Raízes do Brasil | is: livro
Pedagogia do Oprimido | is: livro
Pedagogia da Autonomia | is: livro
A Riqueza das Nações | is: livro
Discurso do Método | is: livro
Crítica da Razão Pura | is: livro
Assim Falou Zaratustra | is: livro
A Interpretação dos Sonhos | is: livro
O Segundo Sexo | is: livro
O Livro dos Espíritos | is: livro
O Livro dos Médiuns | is: livro
O Evangelho segundo o Espiritismo | is: livro
I Ching | is: livro
Elogio da Loucura | is: livro
O Espírito das Leis | is: livro
Suma Teológica | is: livro
Ética a Nicômaco | is: livro
O Ser e o Nada | is: livro
Vigiar e Punir | is: livro
As Veias Abertas da América Latina | is: livro
Apologia de Sócrates | is: livro
Além do Bem e do Mal | is: livro
O Mal-Estar na Civilização | is: livro
O Mito de Sísifo | is: livro
Minutos de Sabedoria | is: livro
Livro dos Mortos | is: livro
Tao Te Ching | is: livro
O Gene Egoísta | is: livro
Homo Deus | is: livro
Pequeno Manual Antirracista | is: livro
Ideias para Adiar o Fim do Mundo | is: livro
Mulheres que Correm com os Lobos | is: livro
Eram os Deuses Astronautas | is: livro
Eu Sou Malala | is: livro
Em Busca de Sentido | is: livro
Violetas na Janela | is: livro
Café com Deus Pai | is: livro
Armas Germes e Aço | is: livro
Mein Kampf | is: livro
Principia Mathematica | is: livro
Cem Dias entre Céu e Mar | is: livro
# Self-help
Quem Mexeu no Meu Queijo | is: livro de autoajuda
Hábitos Atômicos | is: livro de autoajuda
Como Fazer Amigos e Influenciar Pessoas | is: livro de autoajuda
O Homem Mais Rico da Babilônia | is: livro de autoajuda
Os Segredos da Mente Milionária | is: livro de autoajuda
O Poder do Agora | is: livro de autoajuda
O Milagre da Manhã | is: livro de autoajuda
Os 7 Hábitos das Pessoas Altamente Eficazes | is: livro de autoajuda
A Sutil Arte de Ligar o Foda-se | is: livro de autoajuda
As Cinco Linguagens do Amor | is: livro de autoajuda
Homens São de Marte Mulheres São de Vênus | is: livro de autoajuda
Quem Pensa Enriquece | is: livro de autoajuda
Mais Esperto que o Diabo | is: livro de autoajuda
As 48 Leis do Poder | is: livro de autoajuda
Casais Inteligentes Enriquecem Juntos | is: livro de autoajuda
O Poder do Subconsciente | is: livro de autoajuda
A Mágica da Arrumação | is: livro de autoajuda
# Fairy tales
A Roupa Nova do Rei, A Roupa Nova do Imperador | is: conto de fadas (obra)
A Princesa e a Ervilha | is: conto de fadas (obra)
Os Músicos de Bremen | is: conto de fadas (obra)
A Rainha da Neve | is: conto de fadas (obra)
O Lobo e os Sete Cabritinhos | is: conto de fadas (obra)
O Príncipe Sapo | is: conto de fadas (obra)
A Pequena Vendedora de Fósforos | is: conto de fadas (obra)
O Alfaiate Valente | is: conto de fadas (obra)
Pele de Asno | is: conto de fadas (obra)
As Doze Princesas Bailarinas | is: conto de fadas (obra)
O Ganso de Ouro | is: conto de fadas (obra)
O Gigante Egoísta | is: conto de fadas (obra)
O Príncipe Feliz | is: conto de fadas (obra)
O Rouxinol e o Imperador | is: conto de fadas (obra)
O Sapateiro e os Duendes | is: conto de fadas (obra)
# Other tales
A Festa no Céu | is: conto (obra)
A Galinha Ruiva | is: conto (obra)
Pedro e o Lobo | is: conto (obra)
O Escaravelho de Ouro | is: conto (obra)
Os Assassinatos da Rua Morgue | is: conto (obra)
A Terceira Margem do Rio | is: conto (obra)
A Queda da Casa de Usher | is: conto (obra)
O Coração Delator | is: conto (obra)
O Chamado de Cthulhu | is: conto (obra), livro
O Homem que Sabia Javanês | is: conto (obra)
A Hora e a Vez de Augusto Matraga | is: conto (obra)
# Fables
A Cigarra e a Formiga | is: fábula (obra)
A Lebre e a Tartaruga | is: fábula (obra)
A Raposa e as Uvas | is: fábula (obra)
O Leão e o Ratinho, O Leão e o Rato | is: fábula (obra)
O Lobo e o Cordeiro | is: fábula (obra)
O Corvo e a Raposa, A Raposa e o Corvo | is: fábula (obra)
A Raposa e a Cegonha | is: fábula (obra)
O Menino e o Lobo, O Pastor Mentiroso | is: fábula (obra)
O Rato do Campo e o Rato da Cidade | is: fábula (obra)
A Assembleia dos Ratos | is: fábula (obra)
O Escorpião e o Sapo | is: fábula (obra)
A Formiga e a Pomba | is: fábula (obra)
A Rã e o Boi | is: fábula (obra)
# Plays
Sonho de uma Noite de Verão | is: peça de teatro, livro
A Megera Domada | is: peça de teatro, livro
O Mercador de Veneza | is: peça de teatro, livro
Édipo Rei | is: peça de teatro, livro
Antígona | is: peça de teatro, livro
Auto da Barca do Inferno | is: peça de teatro, livro
Esperando Godot | is: peça de teatro
Um Bonde Chamado Desejo | is: peça de teatro
O Santo e a Porca | is: peça de teatro, livro
O Beijo no Asfalto | is: peça de teatro
O Rei da Vela | is: peça de teatro
Eles Não Usam Black-Tie | is: peça de teatro
Muito Barulho por Nada | is: peça de teatro
O Doente Imaginário | is: peça de teatro
A Morte do Caixeiro-Viajante | is: peça de teatro
A Bruxinha que Era Boa | is: peça de teatro
Navalha na Carne | is: peça de teatro
Dois Perdidos numa Noite Suja | is: peça de teatro
Toda Nudez Será Castigada | is: peça de teatro
O Mistério de Irma Vap | is: peça de teatro
Quem Tem Medo de Virginia Woolf | is: peça de teatro
O Jardim das Cerejeiras | is: peça de teatro
As Bruxas de Salém | is: peça de teatro
Orfeu da Conceição | is: peça de teatro
O Rapto das Cebolinhas | is: peça de teatro
Lisístrata | is: peça de teatro
Farsa de Inês Pereira | is: peça de teatro, livro
Bonitinha mas Ordinária | is: peça de teatro
# Comics
Turma da Mônica Jovem | is: gibi | not: revista, meio de comunicação
Turma do Pererê | is: gibi | not: revista, meio de comunicação
Calvin e Haroldo | is: gibi | not: revista, meio de comunicação
Piratas do Tietê | is: gibi | not: revista, meio de comunicação
Níquel Náusea | is: gibi | not: revista, meio de comunicação
A Piada Mortal | is: gibi | not: revista, meio de comunicação
Crise nas Infinitas Terras | is: gibi | not: revista, meio de comunicação
Almanacão de Férias | is: gibi | not: revista, meio de comunicação
# Paintings
Quarto em Arles | is: pintura (objeto)
Dama com Arminho | is: pintura (objeto)
As Duas Fridas | is: pintura (objeto)
Les Demoiselles d'Avignon, As Senhoritas de Avignon | is: pintura (objeto)
Os Comedores de Batata | is: pintura (objeto)
O Casal Arnolfini | is: pintura (objeto)
Saturno Devorando um Filho | is: pintura (objeto)
O Lavrador de Café | is: pintura (objeto)
Caipira Picando Fumo | is: pintura (objeto)
Salvator Mundi | is: pintura (objeto)
A Traição das Imagens | is: pintura (objeto)
Latas de Sopa Campbell | is: pintura (objeto)
Terraço do Café à Noite | is: pintura (objeto)
A Balsa da Medusa | is: pintura (objeto)
A Maja Nua | is: pintura (objeto)
Almoço na Relva | is: pintura (objeto)
A Coluna Partida | is: pintura (objeto)
# Sculptures
Vênus de Willendorf | is: escultura
Busto de Nefertiti | is: escultura
O Êxtase de Santa Teresa | is: escultura
Loba Capitolina | is: escultura
# Other works of art
A Grande Onda de Kanagawa | is: obra de arte
Tapeçaria de Bayeux | is: obra de arte
# More novels
Jubiabá | is: romance (obra)
Quarup | is: romance (obra)
O Grande Mentecapto | is: romance (obra)
A Casa dos Budas Ditosos | is: romance (obra)
Ponciá Vicêncio | is: romance (obra)
Clara dos Anjos | is: romance (obra)
Amar Verbo Intransitivo | is: romance (obra)
Crônica da Casa Assassinada | is: romance (obra)
Relato de um Certo Oriente | is: romance (obra)
O Ano da Morte de Ricardo Reis | is: romance (obra)
A Jangada de Pedra | is: romance (obra)
Terra Sonâmbula | is: romance (obra)
Mayombe | is: romance (obra)
Almas Mortas | is: romance (obra)
O Pai Goriot | is: romance (obra)
A Cartuxa de Parma | is: romance (obra)
Mansfield Park | is: romance (obra)
A Ilha do Dr. Moreau | is: romance (obra)
As Minas do Rei Salomão | is: romance (obra), livro de aventura
O Outono do Patriarca | is: romance (obra)
Travessuras da Menina Má | is: romance (obra)
Os Versos Satânicos | is: romance (obra)
Hibisco Roxo | is: romance (obra)
Kafka à Beira-Mar | is: romance (obra)
1Q84 | is: romance (obra)
A Fúria dos Reis | is: romance (obra), livro de fantasia
A Tormenta de Espadas | is: romance (obra), livro de fantasia
A Paciente Silenciosa | is: romance (obra)
A Canção de Aquiles | is: romance (obra)
A Bruxa de Portobello | is: romance (obra)
A Batalha do Apocalipse | is: romance (obra), livro de fantasia
