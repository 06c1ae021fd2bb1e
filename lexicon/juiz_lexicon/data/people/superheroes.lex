format: 1
# Superheroes, their foes and their friends.

[individuo]

# DC
Superman, Super-Homem, Clark Kent, Homem de Aço, Kal-El | is: herói da DC, Liga da Justiça, extraterrestre, personagem de filme, personagem de desenho, repórter | tr: Superman; ; ; ;
Batman, Bruce Wayne, Homem-Morcego, Cavaleiro das Trevas | is: herói da DC, Liga da Justiça, bilionário, justiceiro, personagem de filme, personagem de desenho, detetive (amador) | fam: batmóvel, batcaverna | tr: ; Hombre Murciélago; ; Uomo Pipistrello; Batman
Mulher-Maravilha, Diana Prince | is: herói da DC, Liga da Justiça, amazona, personagem de filme, princesa | tr: Wonder Woman; Mujer Maravilla; ; ;
Flash, The Flash, Barry Allen | is: herói da DC, Liga da Justiça, personagem de série
Aquaman, Arthur Curry | is: herói da DC, Liga da Justiça, rei, personagem de filme
Lanterna Verde, Hal Jordan | is: herói da DC, Liga da Justiça | tr: Green Lantern; Linterna Verde; ; ;
Arqueiro Verde, Oliver Queen | is: herói da DC, Liga da Justiça, arqueiro | tr: Green Arrow; Flecha Verde; ; ;
Cyborg (herói), Victor Stone | is: herói da DC, Liga da Justiça, ciborgue
Caçador de Marte | is: herói da DC, Liga da Justiça, marciano
Mulher-Gavião | is: herói da DC, Liga da Justiça
Robin, Menino Prodígio, Dick Grayson | is: herói da DC
Asa Noturna | is: herói da DC | tr: Nightwing; Ala Nocturna; ; ;
Batgirl | is: herói da DC
Supergirl, Supermoça | is: herói da DC
Shazam | is: herói da DC
Super Choque | is: herói da DC | tr: Static Shock; ; ; ;
Ravena | is: herói da DC, bruxa
Estelar | is: herói da DC, extraterrestre
Mutano | is: herói da DC
Besouro Azul | is: herói da DC
Jovens Titãs | is: herói da DC | tr: Teen Titans; Jóvenes Titanes; ; ;
Coringa, Curinga, Joker | is: supervilão, personagem da DC, palhaço (figura), psicopata, personagem de filme | tr: Joker; Guasón; ; ;
Arlequina, Harley Quinn | is: supervilão, personagem da DC, personagem de filme | tr: Harley Quinn; ; ; ;
Mulher-Gato, Selina Kyle | is: supervilão, personagem da DC, ladrão | tr: Catwoman; Gatúbela; ; ;
Pinguim, Oswald Cobblepot | is: supervilão, personagem da DC | tr: Penguin; Pingüino; Pingouin; Pinguino;
Charada | is: supervilão, personagem da DC | tr: Riddler; Acertijo; ; Enigmista;
Duas-Caras, Harvey Dent | is: supervilão, personagem da DC | tr: Two-Face; Dos Caras; Double-Face; Due Facce;
Hera Venenosa | is: supervilão, personagem da DC | tr: Poison Ivy; Hiedra Venenosa; ; ;
Bane | is: supervilão, personagem da DC
Senhor Frio, Sr. Frio | is: supervilão, personagem da DC
Lex Luthor, Luthor | is: supervilão, personagem da DC
Darkseid | is: supervilão, personagem da DC
Adão Negro | is: supervilão, personagem da DC
Lois Lane | is: personagem da DC, repórter
Alfred, Alfred Pennyworth | is: personagem da DC, mordomo
Comissário Gordon | is: personagem da DC, policial

# Marvel
Homem-Aranha, Peter Parker, Spider-Man, Spiderman | is: herói da Marvel, Vingadores, personagem de desenho, fotógrafo (de imprensa) | tr: Spider-Man, Spiderman; Hombre Araña; ; Uomo Ragno;
Homem de Ferro, Tony Stark, Iron Man | is: herói da Marvel, Vingadores, bilionário, inventor, engenheiro, gênio, empresário | tr: Iron Man; Hombre de Hierro; ; ;
Capitão América, Steve Rogers | is: herói da Marvel, Vingadores, soldado | tr: Captain America; Capitán América; ; Capitan America;
Hulk, Incrível Hulk, Bruce Banner | is: herói da Marvel, Vingadores, monstro, cientista | tr: Incredible Hulk; Increíble Hulk; ; Incredibile Hulk;
Viúva Negra, Natasha Romanoff | is: herói da Marvel, Vingadores, espião | tr: Black Widow; Viuda Negra; Veuve noire; Vedova Nera;
Pantera Negra, T'Challa | is: herói da Marvel, Vingadores, rei | tr: Black Panther; ; Panthère noire; Pantera Nera;
Doutor Estranho, Dr. Estranho, Stephen Strange | is: herói da Marvel, Vingadores, mago, médico | tr: Doctor Strange; ; ; ;
Gavião Arqueiro, Clint Barton | is: herói da Marvel, Vingadores, arqueiro | tr: Hawkeye; Ojo de Halcón; ; ;
Feiticeira Escarlate, Wanda Maximoff, Wanda | is: herói da Marvel, Vingadores, bruxa | tr: Scarlet Witch; Bruja Escarlata; ; ;
Capitã Marvel, Carol Danvers | is: herói da Marvel, Vingadores | tr: Captain Marvel; Capitana Marvel; ; ;
Homem-Formiga, Scott Lang | is: herói da Marvel, Vingadores | tr: Ant-Man; ; ; ;
Visão | is: herói da Marvel, Vingadores, androide (objeto) | tr: Vision; Visión; Vision; Visione;
Soldado Invernal, Bucky Barnes | is: herói da Marvel, Vingadores | tr: Winter Soldier; ; ; ;
Máquina de Combate | is: herói da Marvel, Vingadores
Deadpool, Wade Wilson | is: herói da Marvel, anti-herói, mercenário, mutante
Demolidor, Matt Murdock | is: herói da Marvel, cego, advogado | tr: Daredevil; ; ; ;
Motoqueiro Fantasma | is: herói da Marvel, anti-herói | tr: Ghost Rider; ; ; ;
Surfista Prateado | is: herói da Marvel, extraterrestre | tr: Silver Surfer; ; ; ;
Miles Morales | is: herói da Marvel
Mulher-Hulk, She-Hulk | is: herói da Marvel | not: personagem de filme
Blade | is: herói da Marvel, vampiro
Shang-Chi | is: herói da Marvel
Vespa | is: Vingadores | tr: Wasp; Avispa; Guêpe; ;
Falcão (herói), Sam Wilson | is: Vingadores
Justiceiro (da Marvel), Frank Castle | is: herói da Marvel, anti-herói, justiceiro | tr: Punisher; Castigador; ; Punitore;
Elektra | is: personagem da Marvel, ninja
Guardiões da Galáxia | is: herói da Marvel | tr: Guardians of the Galaxy; Guardianes de la Galaxia; Gardiens de la Galaxie; Guardiani della Galassia;
Groot | is: Guardiões da Galáxia, extraterrestre
Rocket Raccoon, Rocket | is: Guardiões da Galáxia, guaxinim (animal)
Senhor das Estrelas, Peter Quill, Star-Lord | is: Guardiões da Galáxia
Gamora | is: Guardiões da Galáxia, extraterrestre
Drax | is: Guardiões da Galáxia, extraterrestre
Quarteto Fantástico | is: herói da Marvel | tr: Fantastic Four; ; ; ;
Senhor Fantástico, Reed Richards | is: Quarteto Fantástico, cientista | tr: Mister Fantastic; ; ; ;
Mulher Invisível | is: Quarteto Fantástico | tr: Invisible Woman; Mujer Invisible; ; ;
Tocha Humana | is: Quarteto Fantástico | tr: Human Torch; Antorcha Humana; ; ;
O Coisa, Ben Grimm | is: Quarteto Fantástico | tr: The Thing; La Mole; La Chose; ;
Wolverine, Logan | is: X-Men | tr: ; Lobezno; Serval; ;
Professor Xavier, Professor X, Charles Xavier | is: X-Men, professor, cadeirante
Tempestade, Ororo | is: X-Men | tr: Storm; Tormenta; Tornade; Tempesta;
Ciclope (dos X-Men), Scott Summers | is: X-Men
Jean Grey, Fênix Negra | is: X-Men
Noturno | is: X-Men
Gambit | is: X-Men
Vampira (dos X-Men) | is: X-Men
Fera (dos X-Men) | is: X-Men
Homem de Gelo | is: X-Men | tr: Iceman; Hombre de Hielo; ; Uomo Ghiaccio;
Thanos | is: supervilão, personagem da Marvel, extraterrestre
Magneto | is: supervilão, personagem da Marvel, mutante
Mística | is: supervilão, personagem da Marvel, mutante | tr: Mystique; ; ; ;
Venom | is: supervilão, personagem da Marvel, extraterrestre, anti-herói
Duende Verde, Norman Osborn | is: supervilão, personagem da Marvel | tr: Green Goblin; ; Bouffon vert; ;
Doutor Octopus, Dr. Octopus | is: supervilão, personagem da Marvel
Doutor Destino, Dr. Destino | is: supervilão, personagem da Marvel | tr: Doctor Doom; ; ; ;
Ultron | is: supervilão, personagem da Marvel, robô (objeto)
Caveira Vermelha | is: supervilão, personagem da Marvel | tr: Red Skull; Cráneo Rojo; Crâne rouge; Teschio Rosso;
Galactus | is: supervilão, personagem da Marvel
Homem-Areia | is: supervilão, personagem da Marvel | tr: Sandman; Hombre de Arena; ; ;
Nick Fury | is: personagem da Marvel, espião
Mary Jane | is: personagem da Marvel
Tia May | is: personagem da Marvel

# Others
Power Rangers, Power Ranger | is: super-herói, personagem de série
Jaspion | is: super-herói, personagem de série
Ultraman | is: super-herói, personagem de série
Capitão Cueca | is: super-herói, personagem de livro | tr: Captain Underpants; Capitán Calzoncillos; Capitaine Slip; Capitan Mutanda;
Hellboy | is: super-herói, personagem de quadrinhos
Capitão Pátria, Homelander | is: supervilão, personagem de série
Zatanna | is: herói da DC, mago, mágico
Morbius | is: personagem da Marvel, vampiro
Brainiac | is: personagem da DC, supervilão, extraterrestre
