format: 1
# Slang, interjections, sounds and short forms.
[slang]
# People
mano, mana, véi, véio, véia, mermão, brô, parça, truta, chapa, cumpadi, cumpade
mina, novinha, novinho, gatinha, gatão, gatona, crush, mozão, mozi, môr, contatinho, ficante
peguete, boy magia, talarico, piriguete, periguete, patricinha, mauricinho, playba, coxinha, mortadela, bolsominion, petralha
zé-mané, mané, zé-ninguém, zé-ruela, zé-povinho, vacilão, otário, trouxa, bocó, tanso, abestado, abestalhado
migué, miga, migo, migs, miguxo, miguxa, bestie, galera, rapaziada, tchurma, patota, cambada
pirralho, pivete, moleque, guri, guria, piá, bacuri, curumim, cunhantã, fedelho, pimpolho, aborrecente
coroa, tiozão, tiazona, vovozinha, novato, bixo, cdf, caxias, puxa-saco, baba-ovo, x9, dedo-duro
cagueta, mala, folgado, pão-duro, muquirana, mão de vaca, pinguço, cachaceiro, bebum, pé-de-cana, noia, maconheiro
marombeiro, maromba, bombado, sarado, frango, rato de academia, fominha, perna de pau, boleiro, peladeiro, corneteiro, secador
fofoqueiro, barraqueiro, biscoiteiro, blogueirinha, blogueiro, concurseiro, marmiteiro, muambeiro, sacoleiro, farofeiro, baladeiro, rolezeiro
funkeiro, pagodeiro, metaleiro, roqueiro, forrozeiro, noveleiro, dorameira, gateiro, cachorreiro, chocólatra, cervejeiro, churrasqueiro
ricaço, pobretão, figurão, chefão, mandachuva, bambambã, fodão, sabichão, espertalhão, grandalhão, baixinho, tampinha
nutella, raiz, hétero top, faria limer, agroboy, tchutchuca, popozuda, mocreia, baranga, bofe, mona, amapô
milico, meganha, gambé, samango, trombadinha, malaco, mandrake, cria, quebrada, perifa, gringa, brazuca
portuga, japa, tuga, carcamano, candango, manezinho, peão, jeca, capiau, matuto, tabaréu, caipirão
# Praise and blame
legal, maneiro, massa, irado, daora, da hora, dahora, bacana, supimpa, joia, joinha, chuchu beleza
topzera, topíssimo, sinistro, brabo, braba, cabuloso, animal, show de bola, firmeza, responsa, sussa, suave
de boa, de boas, tranquilão, tranks, belê, blz, chique, chiquérrimo, chiquetoso, estiloso, lindeza, fofura
fofíssimo, fofucho, fofolete, gostosura, lacrador, lacre, lacração, babado, bafão, bapho, arraso, divo
brega, cafona, jacu, tosco, paia, peba, chinfrim, mixuruca, fuleiro, fajuto, mequetrefe, xexelento
zoado, bugado, flopado, hypado, cancelado, tiltado, bolado, boladão, grilado, noiado, pistola, pilhado
chapado, mamado, trêbado, grogue, zureta, lelé, pinel, biruta, tantã, pirado, doidão, malucão
liso, quebrado, duro, ferrado, lascado, estrepado, encalhado, gamado, xonado, apaixonadinho, borocoxô, jururu
capenga, xoxo, mixo, chocho, molenga, songamonga, sem-noção, nada a ver, uó, trevoso, basiquinho, aleatório
# Things and situations
grana, bufunfa, dindim, din-din, tutu, pila, conto, mango, merreca, mixaria, bolada, cascalho
trampo, bico, frila, corre, batente, ralação, perrengue, treta, rolo, bafafá, quiproquó, bololô
rolê, rolé, rolezinho, balada, noitada, resenha, esquenta, saideira, farra, fuzuê, auê
muvuca, furdunço, fervo, bagaceira, zoeira, zueira, zoação, zuera, trollagem, pegadinha, lorota, caô
rango, boia, larica, gororoba, grude, podrão, dogão, pê-efe, breja, cerva, birita, goró
mé, manguaça, marvada, biricutico, gelada, litrão, latão, piriri, ziquizira, pereba, piripaque, treco
troço, bagulho, parada, trem, breguete, bagaça, budega, bugiganga, tranqueira, cacareco, geringonça, gambiarra
busão, buzu, magrela, caranga, carango, possante, lata-velha, motoca, pisante, beca, peita, bombeta
cafofo, muquifo, barraco, baia, goma, xilindró, xadrez, cana, berro, três-oitão, muamba, mutreta
maracutaia, trambique, mamata, jabá, jeitinho, pindaíba, pendura, pechincha, calote, vaquinha, rachadinha, boquinha
mico, micão, vacilo, mancada, furada, roubada, cilada, deprê, nóia, neura, sofrência
ranço, climão, torta de climão, textão, biscoito, mimimi, chororô, nhenhenhém, blá-blá-blá, lero-lero, papo, xaveco
pegação, amasso, selinho, bitoca, cafuné, chamego, xodó, dengo, chifre, galha, friendzone
bumbum, popô, popozão, buzanfa, pança, bucho, cuca, cachola, napa, fuça, zoião, chulé
cecê, bafo, meleca, catota, pum, xixi, pipi, cocô, caca, dodói, naninha, papá
mamá, tetê, pepeta, bibi, nenê, neném, gugu-dadá, totó, doguinho, catioro, catiorro, caramelo
golaço, frangaço, pintura, caneta, chapéu, lambreta, firula, catimba, retranca, zebra, freguês, lanterninha
zap, zapzap, whats, insta, face, tuíte, printar, figurinha, corrente, publi, recebidos, mimos
# Verbs
zoar, zuar, trollar, trolar, stalkear, shippar, flopar, hitar, lacrar, mitar, tankar, tiltar
bugar, upar, farmar, nerfar, buffar, rushar, camperar, dropar, lootar, spawnar, crashar, lagar
logar, deslogar, deletar, resetar, escanear, hackear, zipar, linkar, tuitar, retuitar, postar, repostar
viralizar, googlar, maratonar, biscoitar, sextar, sextou, cancelar, mutar, desmutar, floodar, spammar, photoshopar
trampar, ralar, rangar, bebemorar, manguaçar, xavecar, azarar, paquerar, bombar, arrasar, causar, tretar
vazar, rapar, capotar, pirar, surtar, viajar, brisar, vacilar, moscar, boiar, manjar, sacar
fuçar, xeretar, fofocar, fuxicar, dedurar, caguetar, filar, descolar, surrupiar, afanar, engambelar, enrolar
amarelar, arregar, pipocar, miar, melar, gorar, zicar, secar, cornetar, pistolar, sarrar, turistar
# Regional
oxe, oxente, ôxi, vixe, vish, eita, eita pega, arretado, aperreado, avexado, avexar, aperreio
mainha, painho, voinha, voinho, cabra, cabra da peste, visse, mangar, arengar, brocado, lapada, pitéu
arre égua, égua, pai d'égua, maninho, carapanã, pitiú, leso, leseira, gaiato, fuleiragem, munganga
uai, sô, nó, nu, trem bão, bão, cadim, tiquim, mineirês, arredar, ocê, cê
bah, tchê, tri, trilegal, capaz, barbaridade, bagual, gaudério, cusco, pilcha, lagartear, atucanado
meu, orra, ô loco, bolacha, farol, caraca, coé, qualé, já é, partiu, bora, simbora
lá ele, ó paí ó, barril, retado, rebolar, vina, penal, ixi, daí
fixe, bué, giro, gajo, gaja, malta, bazar, porreiro, pá, chavalo, cota
# Interjections
ah, oh, ih, uh, eh, ai, ui, ei, oi, olá, alô, psiu
opa, epa, oba, eba, ufa, uau, ué, ueba, uhu, uhul, iupi
hum, hmm, ahn, hã, hein, aham, ahã, uhum, humpf, aff, afe, argh
irra, arre, xi, xô, putz, puts, puxa, poxa, pô, putz grila, caramba
nossa, credo, vixi, vige, virge, caracas, carambola, cacilda, papagaio, diacho, eita nóis, vapo
tchau, tchauzinho, inté, falou, valeu, vlw, flw, fui, tamo junto, é nóis, demorou, pode crer
ops, oops, ups, shh, psit, tsc, tsc-tsc, ora bolas, oxalá, tomara, hurra
tcharam, tchã, tchan, abracadabra, alakazam, shazam, sinsalabim, bu, buu, bingo, eureca
haha, hahaha, hehe, hehehe, hihi, hoho, ho-ho-ho, kkk, kkkk, kkkkk, rsrs
# Animal sounds
miau, miau-miau, au, au-au, auau, auuu, grr, grrr, rrr, ronrom, rom-rom, caim
mu, muu, muuu, méé, mééé, bé, béé, béééé, oinc, oinc-oinc, ronc
cocoricó, cocorocó, cocó, có-có, có-có-có, piu, piu-piu, quá, quá-quá, quá-quá-quá, quack, quém-quém
glu-glu, gluglu, cri-cri, cricri, croac, coax, zum, zum-zum, zunzum, bzz, bzzz, zzz
sss, ssss, pocotó, ió, ió-ió, currupaco, cuco, tô-fraco, uh-uh, roar, pru, pruu
# Other sounds
tic-tac, tique-taque, tic, tac, toc-toc, ding-dong, dim-dom, blém, blém-blém, trim, trim-trim
bi-bi, fom-fom, fonfom, vrum, vrum-vrum, piuí, tchu-tchu, uón, bip-bip, plim, plim-plim
bum, cabum, buum, pow, pou, bang, bangue-bangue, ratatá, pei, tei
ploft, plaft, ploc, plic, ping, plof, paf, pof, poft, puf, catapimba, pimba
tchibum, tibum, chuá, splash, glub, glub-glub, glup, gulp, chuá-chuá, ping-ping, vush, zás
crec, croc, crac, craque, creque, clic, clique, clac, tec-tec, nhec, nhec-nhec, boing
nham, nham-nham, nhac, nhoc, chomp, slurp, burp, hic, atchim, cof, cof-cof, buá
snif, sniff, smack, muá, fiu-fiu, tum-tum, tum, tuntum, tim-tim, tchim-tchim, clap, brr
lá-lá-lá, tralalá, tchá-tchá-tchá, tuts-tuts, ziriguidum, telecoteco, baticum, vapt-vupt, zás-trás, vuco-vuco, ti-ti-ti, lenga-lenga
# Short forms
refri, churras, níver, aniver, facul, facu, prof, profe, fessor, fessora, sor, sora
cel, celu, note, tevê, tv, fone, foto, moto, pneu, cine, quilo
apê, condo, super, híper, padoca, boteco, buteco
fds, finde, findi, feriadão, sabadão, domingão, madruga, manhãzinha, tardinha, noitinha, agorinha, rapidão
vô, vó, bisa, biso, dinda, dindo, mami, papi, mamis, papis, sogrão, cunha
oftalmo, otorrino, gineco, dermato, neuro, cardio, fono, fisio, nutri, psico, odonto
bici, biju, bijus, make, lipo, depila, eletro, ultra, endo, químio, rádio, pós
fut, futeba, vôlei, mengão, timão, verdão, fogão, fluzão, vascão, peixão, brasileirão
sampa, floripa, beagá, poa, bsb, ssa, copa, guaru, bauru, maraca
preju, preguicinha, info, promo, vestiba, cursinho, terceirão, sinhá, sinhô
vc, vcs, tb, tbm, pq, td, tmj, sqn, pfv, obg, bjs
mds, slk, pprt, plmdds, sdds, msg, dm, lol, omg, wtf, tbt
tá, tô, pra, pro, né, cadê, peraí, vambora, num, dum, procê
