format: 1
# Plain foreign words that turn up often in Brazilian text without having been adopted.
[foreign]
# English: animals, food and nature
dog, dogs, cat, cats, bird, fish, horse, cow, pig, chicken, duck, monkey
lion, tiger, bear, wolf, snake, shark, rabbit, bunny, eagle, dragon, butterfly, spider
bat, bee, bull, frog, sheep, turtle, whale, puppy, kitty, elephant, cheese, milk
bread, butter, egg, meat, beef, rice, salt, cake, candy, coffee, tea
beer, wine, juice, water, fruit, lemon, strawberry, potato, honey, pepper, cream, food
fire, earth, wind, rain, snow, storm, thunder, sun, moon, star, stars, sea
ocean, river, lake, beach, island, mountain, forest, tree, flower, garden, stone, wood
gold, silver, iron, steel, diamond, rainbow, cloud, summer, winter, spring, sunset, sunshine
# English: people, body and things
boy, boys, girl, girls, man, men, woman, women, people, child, children, kid
mother, father, mom, dad, daddy, sister, family, friend, wife, husband, guy
king, princess, knight, hero, angel, devil, god, ghost, ?monster, witch
doctor, teacher, student, soldier, hunter, killer, captain, police, ?singer, writer, lover, warrior
head, hair, eye, eyes, mouth, hand, hands, foot, heart, blood, brain, skull
house, home, room, door, window, wall, floor, kitchen, bed, table, chair, key
car, truck, train, boat, ship, road, street, city, town, world, land
school, church, castle, tower, store, market, bank, farm, ball, gun, sword, knife
paper, pen, phone, clock, watch, glass, bag, hat, shoes, shirt, dress, toy
money, music, song, movie, picture, name, peace, power, life, death
love, ?kiss, dream, dreams, hope, faith, freedom, truth, luck, party, christmas, birthday
day, days, night, morning, week, year, today, tonight, tomorrow, yesterday, friday, sunday
heaven, hell, shadow, space, future, history, secret, magic, soccer, football, team, work
# English: qualities
black, white, red, blue, yellow, purple, orange, brown, grey, gray, dark, bright
big, little, small, long, tall, high, low, heavy, fat, strong, fast, slow
hot, cold, warm, dry, wet, sweet, good, bad, best, better, great, nice
happy, sad, angry, crazy, funny, beautiful, pretty, ugly, cute, old, young, new
easy, hard, free, full, empty, dead, alive, wild, rich, poor, true, wrong
first, last, next, perfect, dirty, deep, sick, lucky, holy, lonely, quick
# English: verbs and small words
eat, run, walk, fly, swim, sleep, sing, speak, talk, read, write, think
know, want, need, feel, see, say, tell, give, get, keep, let, wait
buy, pay, kill, die, fight, win, cry, smile, fall, stay, believe, remember
the, and, you, your, my, we, they, she, his, her, our, this
that, with, without, from, of, is, was, not, yes, what, who
where, when, why, how, here, there, now, never, always, forever, again, very
all, everything, nothing, something, one, two, three, four, five, six, seven, eight
nine, ten, hello, goodbye, thanks, welcome, please, sorry, help, because, only, together
# Spanish
perro, perra, pollo, caballo, pájaro, conejo, oveja, ratón, ensalada, queso, leche, huevo
cerveza, helado, manzana, naranja, cuchillo, cuchara, ventana, puerta, calle, ciudad
hola, gracias, adiós, buena, buenas, noche, mañana, ayer, hoy, siempre, mucho
muy, ahora, también, nuevo, nueva, viejo, pequeño, caliente, rojo, blanco, amarillo, hermoso
hombre, mujer, niño, niña, hijo, hija, abuelo, abuela, señor, señora, señorita
corazón, cabeza, ojos, fuego, tierra, estrella, playa, lluvia, fiesta, sueño
jugar, juego, jugador, hablar, hacer, quiero, tengo, trabajo, dinero, tiempo, muerte, pueblo
escuela, iglesia, fútbol, canción, libertad, loco, diablo, dios, rey, usted, nosotros, cumpleaños
# French
bleu, blanc, vert, jaune, chien, cheval, oiseau, poisson, fromage, lait, eau, pomme
bonjour, bonsoir, merci, oui, amour, monsieur, femme, homme, fille, enfant, maison, rue
soleil, lune, nuit, jour, fleur, coeur, vie, monde, roi, petit, petite, beau
avec, très, toujours, beaucoup, jeu, jouer, voiture, château, liberté, chanson, ciel
# Italian
amore, cuore, ragazzo, ragazza, uomo, fratello, sorella, famiglia, amico, signore
buongiorno, buonasera, grazie, arrivederci, buono, molto, ?piccolo, notte, giorno, acqua, fuoco, fiore
formaggio, pesce, gatto, cavallo, uccello, mangiare, giocare, gioco, parlare, città, rosso, azzurro
# German
hund, katze, pferd, vogel, fisch, wasser, bier, brot, käse, milch, wurst, kartoffel
haus, spiel, spielen, buch, schule, stadt, welt, liebe, nacht, frau, herr, mutter
danke, bitte, nein, guten, morgen, schwarz, blau, grün, schön, und, ich, nicht

# Plain vocabulary that some trade or scene has also borrowed
?after, ?body, ?book, ?bridge, ?brother, ?bucket, ?call, ?ciao, ?clean, ?clown, ?direct, ?golden
?hermano, ?hermanos, ?ice, ?job, ?jump, ?level, ?muchacho, ?open, ?overall, ?pace, ?ring, ?sample
?silk, ?skin, ?slice, ?soft, ?story, ?stretch, ?take, ?touch
