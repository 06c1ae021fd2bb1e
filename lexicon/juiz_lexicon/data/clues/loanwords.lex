format: 1
# Foreign words and phrases that Brazilians use when speaking Portuguese.
[loanwords]
# Computing and the internet
mouse, mouse pad, mousepad, download, upload, pen drive, pendrive, notebook, laptop, desktop, tablet, netbook
smartphone, smartwatch, smart tv, software, hardware, firmware, malware, spyware, ransomware, firewall, internet, intranet
site, website, web, webcam, web designer, web design, homepage, home page, link, hiperlink, blog, vlog
e-mail, email, e-book, ebook, e-commerce, e-reader, online, on-line, offline, off-line, login, logon
logoff, logout, backup, bug, debug, chip, microchip, byte, bit, kilobyte, megabyte, gigabyte
terabyte, pixel, megapixel, wi-fi, wifi, wireless, bluetooth, modem, hub, ?switch, ?driver, drive
scanner, toner, plotter, cooler, nobreak, no-break, touchscreen, touch screen, touchpad, display, led
slide, data show, datashow, power bank, powerbank, headset, headphone, joystick, gadget, drone, laser, flash
app, plugin, plug-in, plug, pop-up, spam, phishing, hacker, cracker, cookie, cache, browser
proxy, ?host, script, template, layout, framework, front-end, back-end, full stack, open source, big data, data center
blockchain, bitcoin, token, chatbot, bot, prompt, machine learning, deepfake, deep web, dark web, qr code, pin
enter, delete, ?shift, caps lock, backspace, print, print screen, screenshot, reset, ?boot, setup, upgrade
update, zoom, zip, scroll, click, input, output, default, stand-by, standby, hotspot, roaming
pager, bip, walkie-talkie, walkman, discman, fax, telex, cyber, cybercafé, lan house, high-tech
wallpaper, widget, dashboard, help desk, emoji, emoticon, gif, meme, sticker, avatar, nick, nickname
# Social media
chat, post, feed, stories, reels, inbox, like, dislike, deslike, unfollow
hashtag, tag, selfie, live, podcast, podcaster, streaming, streamer, ?stream, youtuber, tiktoker, influencer
digital influencer, blogger, vlogger, hater, troll, fake, fake news, clickbait, trend, trending topics, timeline, ?thread
tweet, retweet, repost, unboxing, review, react, spoiler, stalker, crush, match, nude
nudes, ghosting, hype, cringe, flop, shippar, fandom, fanfic, fanpage, fã-clube, webinar, newsletter
?views, bio, status, collab, ?exposed, cyberbullying, bullying, nerd, geek, hipster, ring light
# Business and work
marketing, telemarketing, merchandising, branding, briefing, brainstorm, brainstorming, benchmarking, feedback, deadline, follow-up, networking
coach, coaching, trainee, freelancer, freelance, home office, coworking, startup, start-up, holding, joint venture, know-how
expert, expertise, staff, office boy, motoboy, headhunter, compliance, commodity, commodities, royalty, royalties
leasing, factoring, lobby, dumping, ?spread, ?swap, hedge, trader, day trade, home broker, ?rating, ranking
déficit, superávit, cashback, voucher, ticket, tíquete, internet banking, fintech, crowdfunding, marketplace, franchising, outlet
shopping, shopping center, showroom, stand, outdoor, banner, folder, flyer, slogan, jingle, release, clipping
mailing, call center, case, ?pitch, insight, mindset, workshop, workaholic, burnout, turnover
?business, ?budget, portfolio, designer, design, copyright, copywriter, ghost writer, social media, promoter, hostess, concierge
delivery, drive-thru, drive-in, self-service, pet shop, petshop, pet, sex shop, free shop, duty free, black friday, kit
combo, ?pack, blister, pallet, container, contêiner, premium, vip, top, master, sênior, júnior
?standard, ?plus, express, gourmet, checklist, check-up, checkup, coffee break, happy hour, overbooking, recall, boom
?crash, impeachment, apartheid, establishment, status quo, black bloc, serial killer, sniper, bunker, blitz, ?front, gângster
personal, personal trainer, personal stylist, personal organizer, baby-sitter, babysitter, au pair, dog walker, pet sitter, bartender, barman, barista
sommelier, maître, chef, sous-chef, sushiman, pizzaiolo, croupier, marchand, cameraman, paparazzi, paparazzo, top model
stripper, striptease, gogo boy, showman, frontman, roadie, cowboy, caubói, cowgirl, xerife, ombudsman, chauffeur
# Sport and fitness
fitness, crossfit, spinning, pilates, yoga, ioga, ?step, cooper, jogging, trekking, rafting
rapel, mountain bike, bike, bicicross, motocross, rally, kart, stock car, grid, pole position, pit stop, cockpit
safety car, paddock, box, sprint, podium, doping, antidoping, fair play, hat-trick, playoff, play-off, replay
pênalti, corner, derby, dérbi, society, beach soccer, beach tennis, squash, badminton, padel, pickleball, ping-pong
set, set point, match point, tie-break, ace, ?smash, backhand, forehand, grand slam, game
rugby, hockey, baseball, softball, cricket, curling, bobsled, snowboard, ski, jet ski, wakeboard
surf, windsurf, kitesurf, bodyboard, longboard, stand up paddle, stand-up, skate, skateboard, half-pipe, ollie, ?shape
roller, slackline, parkour, bungee jump, bungee jumping, base jump, paraglider, paintball, airsoft, snooker, snorkel, crawl
medley, triathlon, ironman, round, knockout, jab, uppercut, clinch, sparring, kickboxing, muay thai
jiu-jitsu, kung fu, taekwondo, karatê, aikido, kendo, krav maga, tai chi, tai chi chuan, wrestling, ippon, wazari
sensei, dojo, tatame, kimono, touchdown, quarterback, home run, strike, cheerleader, dream team, hooligan, caddie
handicap, jockey, turf, leg press, burpee, crossover, whey, whey protein, shake, low carb, detox
bodybuilder, kettlebell, squeeze, scout, ?draft, ola, olé, tiki-taka, freestyle, off-road
# Games and toys
videogame, video game, gamer, gameplay, game over, console, arcade, pinball, puzzle, quiz, poker, blackjack
bingo, jackpot, all-in, royal flush, full house, flush, ?bet, ?card, deck, board game, escape room
multiplayer, player, noob, lag, ping, loot, ?boss, checkpoint, spawn, respawn, headshot
?cheat, mod, speedrun, e-sports, esports, battle royale, cosplay, cosplayer, action figure, playground, sudoku, tangram
origami, frisbee, slime, spinner, pop it, hoverboard, stop, ?start, play, pause, ?score
# Fashion and clothes
fashion, fashion week, look, closet, jeans, short, shorts, legging, blazer, smoking, tailleur, cardigan
pullover, suéter, t-shirt, baby look, baby-doll, babydoll, cropped, collant, lingerie, corset, corselet
boxer, jogger, skinny, slim, flare, oversized, plus size, trench coat, parka, anorak, poncho, sombrero
black tie, dress code, prêt-à-porter, vintage, retrô, chic, démodé, boutique, griffe, atelier, glamour, glam
scarpin, sneaker, sneakers, mule, peep toe, mocassim, oxford, dockside, slip on, crocs, clutch, nécessaire
écharpe, pashmina, bandana, piercing, tattoo, strass, paetê, glitter, lycra, nylon
denim, tweed, jersey, chiffon, cashmere, tactel, dry fit, fleece, plush, neoprene, lamê
voil, laise, patchwork, tie-dye, animal print, poá, pied-de-poule, silk screen, zipper, velcro, botton
robe, peignoir, négligé, sarongue, sari, kilt, burca, hijab, kipá, topless, sexy, sex appeal
off-white, ?pink, dégradé, ton sur ton, ?cool, casual, streetwear, outfit, stylist, casting
# Beauty and health
make, make-up, rouge, blush, gloss, primer, pancake, lip tint, skincare, skin care, peeling, lifting, botox
spa, day spa, ofurô, shiatsu, reiki, do-in, shampoo, spray, mousse, leave-in, babyliss, megahair
mega hair, black power, dread, dreads, dreadlock, rastafári, chanel, mullet, undercut, ombré hair, balayage, frizz
nail designer, nail art, roll-on, body splash, eau de toilette, band-aid, stress, jet lag, overdose, stent, bypass, home care
borderline, mindfulness, zen, karma, mantra, chakra, feng shui, yin-yang, yin, yang, nirvana, guru
ecstasy, crack, skunk, vape, narguilé, air bag, laissez-faire, tantra, namastê, ayahuasca, sauna, jacuzzi
# Food from English
light, diet, fast food, junk food, food truck, hot dog, hambúrguer, hamburger, burger, cheeseburger
x-burger, x-bacon, x-egg, bacon, cheddar, cream cheese, cottage, ketchup, catchup, barbecue, nugget, nuggets
onion rings, chips, snack, wrap, bagel, waffle, wafer, donut, donuts, muffin, cupcake, brownie
cheesecake, naked cake, red velvet, cake pop, banoffee, marshmallow, sundae, milk-shake, milkshake, banana split, frozen, smoothie
cream cracker, drops, toffee, chutney, curry, pickles, brunch, steak, t-bone, prime rib, roast beef, smash burger
blueberry, cranberry, goji berry, grapefruit, kiwi, sweet chilli, chili, chilli, caesar, veggie, vegan, plant-based
drink, cocktail, open bar, pub, whisky, whiskey, bourbon, scotch, gin, vodka, brandy, dry martini
bloody mary, cosmopolitan, sex on the beach, moscow mule, ?shot, ice tea, long neck, lager, pilsen, stout, pale ale
growler, club soda, cherry, blend, topping, grill, air fryer, airfryer, cooktop, freezer, mixer, tupperware
# Food from French
croissant, baguette, brioche, croque monsieur, quiche, crepe, crêpe, fondue, raclette, soufflé, ratatouille, cassoulet
petit gâteau, petit four, petit-pois, crème brûlée, macaron, éclair, profiterole, madeleine, ganache, chantilly, fondant, glacê
marron glacé, praliné, sorbet, tarte tatin, foie gras, escargot, champignon, filet mignon, mignon, entrecôte, steak tartare, tartare
confit, magret, coq au vin, boeuf bourguignon, cordon bleu, consommé, vol-au-vent, canapé, couvert, buffet, à la carte, menu
bistrô, brasserie, pâtisserie, boulangerie, rotisserie, bonbonnière, réchaud, fouet, mise en place, sauté, béchamel, rosé
brie, camembert, roquefort, gruyère, emmental, champagne, brut, demi-sec, cabernet, cabernet sauvignon, merlot, chardonnay
pinot noir, sauvignon blanc, malbec, terroir, cognac, frappé, bon appétit, nouvelle cuisine, poivre, dijon, sous vide, ramequim
# Food from Italian
pizza, calzone, focaccia, ciabatta, bruschetta, panini, spaghetti, penne, fusilli, farfalle, fettuccine, tagliatelle
rigatoni, ravioli, capeletti, cappelletti, tortellini, cannelloni, rondelli, conchiglione, gnocchi, lasagna, risotto, carpaccio
carbonara, pesto, pomodoro, sugo, al dente, alfredo, puttanesca, arrabbiata, parmegiana, parmigiana, margherita, marguerita
caprese, pepperoni, mozzarella, mussarela, burrata, gorgonzola, provolone, mascarpone, grana padano, pecorino, funghi, ossobuco
porpeta, polpetone, minestrone, antepasto, tiramisu, panna cotta, cannoli, gelato, panettone, cappuccino, espresso, macchiato
latte, mocha, limoncello, grappa, prosecco, lambrusco, negroni, spritz, amaretto, trattoria, cantina, pancetta
# Food from Asia and the Middle East
sushi, sashimi, temaki, uramaki, hossomaki, niguiri, hot roll, yakisoba, yakissoba, tempura, tempurá, guioza
gyoza, harumaki, lámen, ramen, udon, sobá, missô, missoshiru, shoyu, wasabi, teriyaki, tarê
tofu, shimeji, shiitake, shitake, nori, kani, sunomono, sukiyaki, teppanyaki, onigiri, mochi, moti
saquê, sake, matcha, hashi, wok, umami, panko, wagyu, bentô, poke, chop suey, kimchi
pad thai, kombucha, kefir, chai, ghee, masala, kebab, shawarma, falafel, homus, hummus, tahine
babaganuche, kafta, kibe, esfiha, zaatar, baklava, halal, kosher, cabotiá, ponkan, dekopon, fuji
# Food from Spanish and German
paella, tortilla, taco, burrito, nacho, nachos, quesadilla, guacamole, jalapeño, ceviche, empanada, alfajor
churros, tapas, jamón, chorizo, ancho, parrilla, chimichurri, gazpacho, tequila, mojito, margarita
piña colada, cuba libre, daiquiri, pisco, pisco sour, strudel, apfelstrudel, pretzel, eisbein, kassler, chopp, weiss
bock, malzbier, steinhäger, kirsch, müsli, strogonoff, stroganoff, goulash, schnitzel, marzipã, kümmel, stollen
# Music and dance
show, rock, rock and roll, rock'n'roll, pop, pop rock, pop star, popstar, rock star, jazz, blues, soul
funk, rap, rapper, hip-hop, trap, reggae, reggaeton, ska, punk, grunge, heavy metal, hard rock
hardcore, emo, indie, folk, country, gospel, techno, trance, dance, disco music, black music, house music
k-pop, j-pop, lo-fi, new wave, new age, rockabilly, swing, twist, foxtrot, break, breakdance, street dance
pole dance, moonwalk, ballet, plié, pas de deux, tutu, cancan, flamenco, zumba, zouk, hula, mambo
hit, single, playlist, setlist, remix, mix, cover, feat, ?beat, beatbox, riff
groove, ?flow, playback, backing vocal, band leader, boy band, girl band, big band, jam session, line-up, rave
karaokê, karaoke, videokê, jukebox, long play, hi-fi, subwoofer, woofer, tweeter, soundbar, home theater, surround
disc jockey, ukulele, banjo, cello, cajón, mariachi, allegro, adagio, a cappella, mezzo-soprano, prima donna, intermezzo
flashback, revival, unplugged, underground, mainstream, backstage, groupie, mosh, headbanger, tour, turnê, pocket show
# Film, television and books
trailer, teaser, thriller, remake, reboot, spin-off, prequel, blockbuster, best-seller, bestseller, cult, ?trash
noir, ?western, sci-fi, sitcom, reality, reality show, talk show, game show, stand-up comedy, sketch, making of, close
slow motion, stop motion, time-lapse, chroma key, storyboard, plot, plot twist, happy end, cameo, easter egg, teleprompter
videoclipe, videotape, blu-ray, pay-per-view, on demand, zapping, première, avant-première, matinê, showbiz, show business, superstar
sex symbol, pin-up, bad boy, playboy, cartoon, comics, graphic novel, anime, mangá, otaku, dorama, tokusatsu
kawaii, hentai, shonen, haicai, haiku, performance, happening, vernissage, pop art, art déco, art nouveau
kitsch, naïf, lettering, sketchbook, scrapbook, planner, post-it, biscuit, découpage, papier mâché, passe-partout, crayon
graffiti, stencil, nanquim, fanzine, audiobook, storytelling, cyberpunk, steampunk, ciborgue, zombie, poltergeist, hobbit
# Travel, cars and home
check-in, check-out, checkout, hostel, resort, flat, loft, apart-hotel, lounge, hall, lobby bar, all inclusive
city tour, ?transfer, charter, low cost, camping, motorhome, motor home, ferry boat, ferry, souvenir, green card
van, pick-up, pickup, sedan, hatch, coupé, buggy, jeep, scooter, limousine, roadster, dragster
airbag, turbo, flex, diesel, test drive, tuning, drift, insulfilm, sidecar, valet
jumbo, zeppelin, kayak, pier, iceberg, tsunami, canyon, safari, habitat, kitnet, kitchenette
?living, home center, drywall, blindex, blackout, black-out, ?spot, dimmer, timer, split, boiler, sprinkler
rack, puff, futon, chaise, chaise longue, bergère, récamier, sommier, king size, queen size, sousplat, cachepot
abajur, plafon, parquet, mezanino, rooftop, toilette, bidê, bibelô, bricolagem, bonsai, ikebana
# People, parties and sayings
?baby, teen, gay, drag, drag queen, queer, crossdresser, hippie, yuppie, socialite, ?gentleman, lady
miss, mister, sir, ?lord, madame, mademoiselle, baby boomer, boomer, millennial, outsider, freak
hobby, flirt, ?affair, ?date, love story, flash mob, ?point, pool party, open house, halloween, réveillon
ok, okay, bye-bye, relax, feeling, timing, vibe, good vibes, lifestyle
background, ?gap, loop, looping, nonsense, non-stop, full time, part-time, top secret, made in
big bang, quasar, quark, ?spin, watt, volt, joule, hertz, newton, ohm, ampère
déjà vu, tête-à-tête, vis-à-vis, hors-concours, bon vivant, voyeur, ménage, ménage à trois, rendez-vous, savoir-faire, femme fatale, belle époque
blasé, clichê, avant-garde, tour de force, c'est la vie, voilà, touché, grand prix, grand finale, gran finale, mise-en-scène, frisson
dolce vita, dolce far niente, mamma mia, nonna, nonno, capo, máfia, tutti-frutti, imbróglio, bravo, fiasco
muy amigo, siesta, gringo, portunhol, hasta la vista, el niño, la niña, cucaracha
kaiser, führer, reich, blitzkrieg, zeitgeist, gestalt, leitmotiv, kaputt, oktoberfest, ersatz, czar, perestroika
samurai, ninja, gueixa, kamikaze, harakiri, katana, shuriken, nunchaku, xogum, sumô, sakura, kanji
nissei, sansei, dekassegui, arigatô, sayonara, banzai, yakuza, sheik, jihad, ramadã, kibutz, bar mitzvah
shalom, aloha, luau, voodoo, matrioska, glasnost, gulag, tuk-tuk, vuvuzela, ubuntu, hakuna matata, eureka
# Animals known by a foreign name
pit bull, pitbull, poodle, bulldog, rottweiler, pinscher, husky, golden retriever, border collie, yorkshire, shih tzu
pug, beagle, cocker, chow-chow, dachshund, basset, terrier, hamster, ferret, mustang, angus, pedigree
# Latin
habeas corpus, habeas data, curriculum vitae, curriculum, campus, corpus, a priori, a posteriori, ad hoc, ad infinitum, ad aeternum, alter ego
carpe diem, data venia, et cetera, ex libris, grosso modo, honoris causa, in loco, in memoriam, in natura, in vitro, ipsis litteris, lato sensu
stricto sensu, mea culpa, modus operandi, per capita, persona non grata, post mortem, post scriptum, pro bono, pro forma, pró-labore, quorum, sine qua non
sui generis, sub judice, vade mecum, versus, vice-versa, via crucis, vox populi, homo sapiens, homo erectus, aedes aegypti, causa mortis, rigor mortis
delirium tremens, in dubio pro reo, tabula rasa, magnum opus, opus, idem, ibidem, sic, apud, alibi, memento mori, habemus papam
fiat lux, veni vidi vici, cogito ergo sum, deus ex machina, mapa-múndi, réquiem, urbi et orbi, agnus dei, ora-pro-nóbis, aloe vera, ginkgo biloba, cannabis
