format: 1
# Titles of series and miniseries.

[names]
# Drama
Six Feet Under, A Sete Palmos, The West Wing, Boardwalk Empire, The Leftovers, Sharp Objects, Mare of Easttown, The Undoing, The Night Of, The Newsroom, The Morning Show, Tulsa King
Ray Donovan, The Americans, The Good Wife, The Good Fight, Designated Survivor, Madam Secretary, Borgen, Brothers and Sisters, Friday Night Lights, Nip Tuck
Californication, The L Word, Queer as Folk, Little Fires Everywhere, Daisy Jones and the Six, Nada Ortodoxa, Dopesick, The Dropout, American Crime Story, O Povo contra O. J. Simpson, Doces Magnólias
Falcon Crest, Party of Five, O Quinteto, Everwood, Veronica Mars, Skam, Degrassi, The Fosters, Switched at Birth, The Carrie Diaries, The Bold Type
And Just Like That, Devious Maids, Why Women Kill, Disque Amiga para Matar, Drop Dead Diva, Ally McBeal, Boston Legal, Cara Gente Branca, The Get Down, Atypical, On My Block, The End of the F***ing World
Minha Vida com a Família Walter, Heartbreak High, Desejo Sombrio, Quem Matou Sara, Control Z, As Telefonistas, A Casa das Flores, Sky Rojo, Bem-Vindos ao Éden, Dix pour Cent, Os 13 Porquês
Heated Rivalry
# Period drama
Os Bórgias, Rainha Charlotte, A Idade Dourada, Poldark, Call the Midwife, Mestres do Ar, O Último Reino, Os Waltons, Pássaros Feridos, Dra. Quinn
The Marvelous Mrs. Maisel, Maravilhosa Sra. Maisel, Masters of Sex, Ratched, Babylon Berlin
# Crime and medicine
CSI Nova York, NCIS Los Angeles, New Amsterdam, The Resident, Nurse Jackie, Royal Pains, The Knick, Without a Trace, Mentes Criminosas, Burn Notice
Rizzoli e Isles, Nova York contra o Crime, The Sinner, Broadchurch, Slow Horses, Reacher, A Lista Terminal, Suburra, Narcos México, A Rainha do Sul
O Senhor dos Céus, Pablo Escobar o Patrão do Mal, Mayans M.C., A Grande Ilusão, Por Trás de Seus Olhos, Em Defesa de Jacob, Acima de Qualquer Suspeita, Dexter New Blood, Scream Queens, Baretta, Magnum P.I.
São Francisco Urgente, Assassinato por Escrito, Carro Comando, Águia de Fogo, Moto Laser, Dama de Ouro, Na Mira do Tira, Walker Texas Ranger, La Femme Nikita, Alias Codinome Perigo, Making a Murderer, A Máfia dos Tigres
Tiger King
# Science fiction and fantasy
Fringe, Babylon 5, Stargate SG-1, Stargate Atlantis, The Expanse, Deep Space Nine, Star Trek Voyager, Star Trek Discovery, Strange New Worlds, The Orville, Altered Carbon
The OA, Under the Dome, Falling Skies, Wayward Pines, FlashForward, The 4400, Kyle XY, Quantum Leap, V a Batalha Final, Twilight Zone, O Homem do Castelo Alto, For All Mankind
O Problema dos 3 Corpos, Pluribus, O Eternauta, The Acolyte, Skeleton Crew, Alien Earth, Duna a Profecia, Z Nation, Missa da Meia-Noite, A Maldição da Mansão Bly, Lovecraft Country
Castle Rock, Clube do Terror, Ghost Whisperer, The Magicians, A Descoberta das Bruxas, Sombra e Ossos, A Roda do Tempo, His Dark Materials, Carnival Row, Deuses Americanos, Good Omens
Belas Maldições, Locke e Key, Warrior Nun, Fate a Saga Winx, Percy Jackson e os Olimpianos, O Cavaleiro dos Sete Reinos, Xena a Princesa Guerreira, Santa Clarita Diet, iZombie, Pushing Daisies, Torchwood
Love Death and Robots, Superman e Lois, Patrulha do Destino, Raio Negro, Agente Carter, Manto e Adaga, Invasão Secreta, Agatha Desde Sempre, Demolidor Renascido, O Legado de Júpiter
# Comedy
30 Rock, New Girl, Two Broke Girls, Mike e Molly, Frasier, Everybody Loves Raymond, The King of Queens, Mad About You, The Nanny, Married with Children, Curb Your Enthusiasm, It's Always Sunny in Philadelphia
The IT Crowd, Abbott Elementary, Schitt's Creek, Unbreakable Kimmy Schmidt, Grace and Frankie, One Day at a Time, Fuller House, Master of None, Derry Girls, What We Do in the Shadows, My Name Is Earl
Ugly Betty, Cougar Town, Black-ish, The Goldbergs, Fresh Off the Boat, Crazy Ex-Girlfriend, The Cosby Show, Super Vicky, Primo Cruzado, Caras e Caretas, As Super Gatas, O Mundo É dos Jovens
Galera do Barulho, Uma Galera do Barulho, Everybody Hates Chris, The Fresh Prince of Bel-Air, My Wife and Kids, Fawlty Towers, Blackadder, Little Britain, Sem Querer Querendo
# Teen and children's series
Lizzie McGuire, Mano a Mana, Phil do Futuro, Cory na Casa Branca, Zack e Cody Gêmeos a Bordo, Gêmeos em Ação, Shake It Up, Stan o Cão Blogueiro, Garota Conhece o Mundo, Agente K.C., Bizaardvark
Andi Mack, A Casa da Raven, Zeke e Luther, Os Guerreiros Wasabi, Lab Rats, Mega Med, True Jackson, Nicky Ricky Dicky e Dawn, Game Shakers, Bella e os Bulldogs, A Família Hathaway
O Mistério de Anubis, Clarissa Sabe Tudo, Mako Mermaids, Julie and the Phantoms, O Clube das Babás, Kally's Mashup, Isa TKM, Grachi, Go Viva do Seu Jeito
Juacas
# Old television
Bonanza, Daniel Boone, Bat Masterson, Gunsmoke, James West, O Homem de Virgínia, A Ilha dos Birutas, A Família Buscapé, A Família Dó-Ré-Mi, Papai Sabe Tudo
A Noviça Voadora, Meu Marciano Favorito, Mister Ed, Daktari, O Elo Perdido, O Homem do Fundo do Mar, Espaço 1999, Buck Rogers, Galeria do Terror, Alfred Hitchcock Apresenta
O Barco do Amor, Guerra Sombra e Água Fresca, Os Monkees, Super-Herói Americano, Automan, O Homem que Veio do Céu, O Toque de um Anjo, Thunderbirds, Ark II, Poderosa Ísis
# Japanese heroes
Jiraiya o Incrível Ninja, Jiban, Black Kamen Rider, Solbrain, Lion Man, Spectreman, Ultraseven, Ultraman Tiga, Maskman, Goggle V, Sharivan, Spielvan
Metalder, Gavan, Machineman, Patrine, Vingadores do Espaço, Super Sentai, VR Troopers, Beetleborgs, Mighty Morphin Power Rangers, Power Rangers Força Animal, Power Rangers Dino Trovão
Power Rangers Tempestade Ninja, Power Rangers Força Mística, Power Rangers SPD, Power Rangers Samurai, Power Rangers Zeo, Power Rangers no Espaço, O Fantástico Jaspion
# Korean dramas
Beleza Verdadeira, Hometown Cha-Cha-Cha, Boys Over Flowers, Meninos Antes de Flores, O Rei Eterno, Vinte e Cinco Vinte e Um, Alquimia das Almas, Meu Demônio Favorito, Adorável Corredora, A Esposa do Meu Marido
O Que Houve com a Secretária Kim, Mulher Forte Do Bong Soon, A Fada do Levantamento de Peso, Hospital Playlist, Reply 1988, O Rei de Porcelana, A Criatura de Gyeongseong, Profecia do Inferno, Classe dos Heróis Fracos
O Amor Mora ao Lado, Bon Appétit Vossa Majestade, Jardim de Meteoros, A Lenda do Mar Azul, Rookie Historian, Mr. Sunshine, Desgraça ao Seu Dispor, Intensivão do Amor
# Brazilian series and miniseries
Minha Nada Mole Vida, Filhos da Pátria, Shippados, Eu a Vó e a Boi, Pablo e Luisão, Ilha de Ferro, Aruanas, Desalma, Onde Está Meu Coração
O Mecanismo, Coisa Mais Linda, Pedaço de Mim, Os Donos do Jogo, As Aventuras de José e Durval, O Rei da TV, Filhos do Carnaval, Me Chama de Bruna, 1 contra Todos
Os Suburbanos, O Dono do Lar, Lili a Ex, Adorável Psicose, Doce de Mãe, Sexo e as Negas, Casos e Acasos
A Comédia da Vida Privada, Delegacia de Mulheres, Plantão de Polícia, Shazan Xerife e Cia, Bambuluá, Ilha Rá-Tim-Bum, Pedro e Bianca, Turma do Gueto, Ô Coitado, Mothern
Alô Doçura, Capitão 7, Riacho Doce, Engraçadinha, As Noivas de Copacabana, O Sorriso do Lagarto, Tereza Batista, A Muralha, O Quinto dos Infernos, Mad Maria
Amazônia de Galvez a Chico Mendes, Maysa Quando Fala o Coração, Dalva e Herivelto, Dercy de Verdade, O Brado Retumbante, O Canto da Sereia, Nada Será como Antes, Treze Dias Longe do Sol, Onde Nascem os Fortes, Se Eu Fechar os Olhos Agora, Os Dias Eram Assim
Lampião e Maria Bonita, Anarquistas Graças a Deus, Bandidos da Falange, Guerreiros do Sol, A História de Ester, Milagres de Jesus, Vale o Escrito, Pacto Brutal, O Caso Evandro, Doutor Castor, Turma da Mônica a Série, Vicky e a Musa
# More drama
American Gods, Jack Ryan, The Night Manager, Seal Team, The Last Ship, Hawaii 5-0, S.W.A.T., 9-1-1, Will Trent, The Lincoln Lawyer, Perry Mason
Matlock, Body of Proof, Crossing Jordan, Numb3rs, Covert Affairs, Southland, Third Watch, Rookie Blue, Saving Hope, The Night Shift, Hart of Dixie, Chesapeake Shores
When Calls the Heart, A Bruxa do Bem, 7th Heaven, Lances da Vida, Um Estranho no Paraíso, Tal Mãe Tal Filha, A Garota do Blog, As Aventuras do Superboy, Tru Calling, Dead Like Me, Joan of Arcadia
The Dead Zone, Warehouse 13, Terminator as Crônicas de Sarah Connor, 12 Monkeys, Snowpiercer, Raised by Wolves, Station Eleven, The Peripheral, The Wilds, Cruel Summer
Espíritos na Escola, Garotos Detetives Mortos, Lockwood e Co., I Am Not Okay with This, Tiny Pretty Things, Dash e Lily, Com Amor Victor, Love Victor, High School Musical a Série, Freaks and Geeks
My So-Called Life, My Mad Fat Diary, The Secret Circle, O Círculo Secreto, Hemlock Grove, Wynonna Earp, Legend of the Seeker, As Crônicas de Shannara, Cursed a Lenda do Lago, Da Vinci's Demons, The White Queen
The Spanish Princess, Sanditon, Gentleman Jack, Mr. Selfridge, O Tempo entre Costuras, O Ministério do Tempo, Entrevias, A Garota na Fita, Club de Cuervos
Meu Querido Zelador, Deutschland 83, Wallander, Shtisel, O Homem das Castanhas, O Paraíso e a Serpente, Império da Dor, Ripley, Irmãos Menendez
Terra Indomável, Departamento Q, O Monstro em Mim, In Treatment, MobLand, O Dono de Kingstown, Mayor of Kingstown, Operação Lioness, Fleishman Is in Trouble, Pam e Tommy, I May Destroy You, It's a Sin
Years and Years, Fellow Travelers, O Método Kominsky, The Flight Attendant, Eastbound and Down, Bored to Death, Flight of the Conchords, Broad City, Rules of Engagement, Raising Hope, Suburgatory
Roseanne, The New Adventures of Old Christine, Dharma e Greg, Spin City, 3rd Rock from the Sun, Just Shoot Me, That '90s Show, How I Met Your Father, Georgie e Mandy, Melissa e Joey, Kim's Convenience, The Inbetweeners
Peep Show, Absolutely Fabulous, The Golden Girls, Mary Tyler Moore, Monty Python's Flying Circus, Key and Peele
# Other titles
O Mandaloriano, The Handmaid's Tale, The Mentalist, The Bear, Os Gatões, O Túnel do Tempo, Cangaço Novo, Sessão de Terapia, Tô de Graça
# Further series
Hill Street Blues, NYPD Blue, L.A. Law, St. Elsewhere, Northern Exposure, Murphy Brown, Who's the Boss, Diff'rent Strokes, The Jeffersons, All in the Family
Three's Company, The Brady Bunch, Gilligan's Island, Little House on the Prairie, The Wonder Years, Saved by the Bell, Boy Meets World, Knight Rider, Charlie's Angels, The A-Team
21 Jump Street, Beverly Hills 90210, Nash Bridges, Diagnosis Murder, Midsomer Murders, Father Brown, Death in Paradise, Line of Duty, Gangs of London, Ripper Street
The Alienist, Inside No. 9, Only Fools and Horses, Red Dwarf, Coronation Street, EastEnders, Days of Our Lives, The Young and the Restless, Chicago Hope, Code Black
The Closer, The Shield, Longmire, Bosch Legacy, Hell on Wheels, Deadwood, Carnivàle, The Deuce, Godfather of Harlem, Queen of the South
Jessica Jones, Luke Cage, Marvel's Runaways, Moon Knight, Ms. Marvel, Doom Patrol, Stargirl, Batwoman, Black Lightning, Pennyworth, The Gifted, Sleepy Hollow
Farscape, Stargate Universe, Star Trek Picard, Star Trek Enterprise, Lower Decks, Caprica, The Man in the High Castle, Tales from the Loop, Midnight Mass, The Haunting of Hill House, The Strain, Ash vs Evil Dead
The Walking Dead Daryl Dixon, Interview with the Vampire, The Sandman, Shadow and Bone, The Wheel of Time, The Rings of Power, The Queen's Gambit, Money Heist, The Night Agent, Baby Reindeer, Never Have I Ever
XO Kitty, The Summer I Turned Pretty, The Sex Lives of College Girls, Nobody Wants This, The Righteous Gemstones, Reservation Dogs, Mythic Quest, The Mindy Project, Hot in Cleveland, Last Man Standing, According to Jim
8 Simple Rules, That's So Raven, Wizards of Waverly Place, The Suite Life of Zack and Cody, Good Luck Charlie, Even Stevens, Kickin' It, A.N.T. Farm, Bunk'd, Danger Force, 100 Coisas para Fazer Antes do High School, Every Witch Way
Eu Sou Franky, Miss XV, Sueña Conmigo, Atrévete a Soñar, Patito Feo, Casi Ángeles, Paquita Salas, Cuéntame, Aquí No Hay Quien Viva, Gran Hotel, Velvet Colección, El Internado
Los Hombres de Paco, Física o Química, Sin Senos No Hay Paraíso, La Reina del Flow, Gomorra a Série, Romanzo Criminale, Mare Fuori, Crash Landing on You, Extraordinary Attorney Woo, Weak Hero, Queen of Tears, Lovely Runner
Hotel del Luna, Sky Castle, Prison Playbook, Coffee Prince, Playful Kiss, Scarlet Heart Ryeo, My Mister, The Untamed, Kamen Rider Black RX, Kamen Rider Kuuga, Zyuranger, Gokaiger
Ultraman Ace, Ultraman Taro, Ultraman Leo, O Regresso de Ultraman, Power Rangers Turbo, Power Rangers na Galáxia Perdida, Power Rangers Força do Tempo, Power Rangers Operação Ultraveloz, Power Rangers Fúria da Selva, Power Rangers RPM, Power Rangers Megaforce, Power Rangers Dino Charge
