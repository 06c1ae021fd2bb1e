format: 1
# Adjectives of looks, character, mood and condition

[geral]
# Looks
bonito, belo, lindo, formoso, giro | g: bonita, bela, linda, formosa, gira | fam: beleza, boniteza | tr: beautiful, pretty, handsome; hermoso, guapo; beau, belle, joli; bello, bella; schön, hübsch
feio, feioso | g: feia, feiosa | tr: ugly; feo; laid, moche; brutto; hässlich
fofo, fofinho | g: fofa, fofinha | tr: cute, fluffy; tierno; mignon; carino; niedlich
atraente | tr: attractive; atractivo; attirant; attraente; attraktiv
charmoso | g: charmosa | tr: charming; encantador; charmant; affascinante; charmant
sensual, sexy | tr: sexy; sensual; sensuel; sensuale; sinnlich
elegante, chique | tr: elegant; elegante; élégant, chic; elegante; elegant
estiloso | g: estilosa | tr: stylish; estiloso; stylé; stiloso; stilvoll
cafona, piroso, démodé, brega, foleiro | g: pirosa, foleira | tr: tacky; hortera; ringard; pacchiano; kitschig
alto | g: alta | tr: tall, high, loud; alto; haut; alto; hoch
baixo, baixinho, baixote | g: baixa, baixinha | tr: short, low; bajo; bas; basso; niedrig
gordo, gorducho, gordinho | g: gorda, gorducha, gordinha | tr: fat; gordo; gros; grasso; dick
obeso | g: obesa | is: gordo | tr: obese; obeso; obèse; obeso; fettleibig
magro, magricela, magrelo, magrinho | g: magra, magrela, magrinha | tr: thin, skinny; flaco, delgado; maigre; magro; mager
forte | tr: strong; fuerte; fort; forte; stark
fraco | g: fraca | tr: weak; débil; faible; debole; schwach
musculoso, sarado, musculado, malhado | g: musculosa, sarada, musculada, malhada | tr: muscular; musculoso; musclé; muscoloso; muskulös
bombado, marombado | g: bombada, marombada | is: musculoso
barrigudo, pançudo | g: barriguda, pançuda | tr: potbellied; barrigón; ventru; panciuto; dickbäuchig
loiro, louro | g: loira, loura | tr: blond, blonde; rubio; blond; biondo; blond
moreno | g: morena | tr: brunette; moreno; brun; bruno; brünett
ruivo | g: ruiva | tr: redhead, ginger; pelirrojo; roux; rosso; rothaarig
grisalho | g: grisalha | tr: grizzled; canoso; grisonnant; brizzolato; grauhaarig
careca, calvo | g: calva | tr: bald; calvo; chauve; calvo; kahl
cabeludo | g: cabeluda | tr: long-haired; melenudo; chevelu; capellone; langhaarig
peludo | g: peluda | tr: hairy, furry; peludo; poilu; peloso; haarig
barbudo, barbado | g: barbuda, barbada | tr: bearded; barbudo; barbu; barbuto; bärtig
cacheado, encaracolado | g: cacheada, encaracolada | tr: curly; rizado; bouclé; riccio; lockig
crespo | g: crespa | tr: frizzy; crespo; crépu; crespo; kraus
pálido | g: pálida | tr: pale; pálido; pâle; pallido; blass
bronzeado | g: bronzeada | tr: tanned; bronceado; bronzé; abbronzato; gebräunt
jovem | tr: young; joven; jeune; giovane; jung
velho | g: velha | tr: old; viejo; vieux, vieille; vecchio; alt
nu, pelado, despido | g: nua, pelada, despida | tr: naked, nude; desnudo; nu; nudo; nackt
descalço | g: descalça | tr: barefoot; descalzo; pieds nus; scalzo; barfuß
# Character
bom | g: boa | tr: good; bueno; bon; buono; gut
mau, malvado, maldoso | g: má, malvada, maldosa | tr: bad, evil, wicked; malo; méchant; cattivo; böse
perverso, maligno | g: perversa, maligna | is: mau | tr: wicked; perverso; pervers; perverso; bösartig
bondoso, benevolente | g: bondosa | tr: kind; bondadoso; bienveillant; benevolo; gütig
gentil, amável, cortês | tr: kind, gentle; amable; gentil; gentile; freundlich
simpático | g: simpática | tr: nice; simpático; sympathique; simpatico; sympathisch
antipático | g: antipática | tr: unfriendly; antipático; antipathique; antipatico; unsympathisch
amigável, amistoso | g: amistosa | tr: friendly; amistoso; amical; amichevole; freundlich
educado, bem-educado | g: educada, bem-educada | tr: polite; educado; poli; educato; höflich
grosseiro, mal-educado, rude, malcriado, grosso, indelicado, ~sem educação | g: grosseira, mal-educada, malcriada, grossa, indelicada | tr: rude; grosero; impoli; maleducato; unhöflich
carinhoso, afetuoso, amoroso | g: carinhosa, afetuosa, amorosa | tr: affectionate, loving; cariñoso; affectueux; affettuoso; liebevoll
meigo | g: meiga | tr: tender; tierno; tendre; tenero; sanft
romântico | g: romântica | tr: romantic; romántico; romantique; romantico; romantisch
atencioso | g: atenciosa | tr: helpful; servicial; serviable; premuroso; hilfsbereit
prestativo, solícito, prestável | g: prestativa, solícita | tr: helpful; servicial; serviable; servizievole; hilfsbereit
generoso, mão-aberta | g: generosa | tr: generous; generoso; généreux; generoso; großzügig
pão-duro, avarento, mão de vaca, sovina, muquirana, forreta, unha de fome, mão-fechada, mesquinho, avaro, somítico, pão-dura | g: avarenta, mesquinha, avara, somítica | tr: stingy; tacaño; avare, radin; tirchio; geizig
gastador, esbanjador, gastão, perdulário | g: gastadora, gastadeira, esbanjadora, gastona | tr: spendthrift; derrochador; dépensier; spendaccione; verschwenderisch
econômico, poupador, poupado | g: econômica, poupadora, poupada | tr: thrifty, economic; ahorrador; économe; economico; sparsam
ganancioso | g: gananciosa | tr: greedy; codicioso; cupide; avido; gierig
ambicioso | g: ambiciosa | tr: ambitious; ambicioso; ambitieux; ambizioso; ehrgeizig
egoísta | tr: selfish; egoísta; égoïste; egoista; egoistisch
honesto, íntegro | g: honesta, íntegra | tr: honest; honesto; honnête; onesto; ehrlich
desonesto | g: desonesta | tr: dishonest; deshonesto; malhonnête; disonesto; unehrlich
sincero, franco | g: sincera, franca | tr: sincere; sincero; sincère; sincero; aufrichtig
mentiroso, aldrabão, loroteiro | g: mentirosa, aldrabona, loroteira | tr: liar; mentiroso; menteur; bugiardo; verlogen
fingido, dissimulado, falso, duas caras | g: fingida, dissimulada, falsa | tr: two-faced; fingido; sournois; finto; heuchlerisch
fiel, leal | tr: faithful, loyal; fiel; fidèle; fedele; treu
infiel, desleal | tr: unfaithful; infiel; infidèle; infedele; untreu
confiável | tr: reliable; confiable; fiable; affidabile; zuverlässig
justo | g: justa | tr: fair; justo; juste; giusto; gerecht
injusto | g: injusta | tr: unfair; injusto; injuste; ingiusto; ungerecht
cruel, impiedoso | g: impiedosa | tr: cruel; cruel; cruel; crudele; grausam
agressivo | g: agressiva | tr: aggressive; agresivo; agressif; aggressivo; aggressiv
violento | g: violenta | tr: violent; violento; violent; violento; gewalttätig
corajoso, valente, destemido | g: corajosa, destemida | tr: brave; valiente; courageux; coraggioso; mutig
medroso, cagão, medricas | g: medrosa, cagona | tr: fearful; miedoso; peureux; pauroso; ängstlich
covarde, cobarde | tr: coward; cobarde; lâche; codardo; feige
ousado, audacioso, atrevido | g: ousada, audaciosa, atrevida | tr: bold, daring; atrevido; audacieux; audace; kühn
aventureiro | g: aventureira | tr: adventurous; aventurero; aventureux; avventuroso; abenteuerlustig
tímido, acanhado, envergonhado | g: tímida, acanhada, envergonhada | tr: shy; tímido; timide; timido; schüchtern
extrovertido | g: extrovertida | tr: outgoing, extroverted; extrovertido; extraverti; estroverso; extrovertiert
introvertido | g: introvertida | tr: introverted; introvertido; introverti; introverso; introvertiert
sociável | tr: sociable; sociable; sociable; socievole; gesellig
tagarela, falante, falador, conversador, falastrão, matraca | g: faladora, faladeira, conversadora, falastrona | tr: talkative; hablador; bavard; chiacchierone; gesprächig
quieto, calado | g: quieta, calada | tr: quiet; callado; silencieux; zitto; still
discreto, reservado | g: discreta, reservada | tr: discreet; discreto; discret; discreto; diskret
fofoqueiro, mexeriqueiro, futriqueiro, coscuvilheiro, fuxiqueiro, cusco, linguarudo | g: fofoqueira, mexeriqueira, futriqueira, coscuvilheira, fuxiqueira, cusca, linguaruda | tr: gossipy; chismoso; cancanier; pettegolo; klatschsüchtig
curioso | g: curiosa | tr: curious; curioso; curieux; curioso; neugierig
intrometido, enxerido, abelhudo, xereta, bisbilhoteiro, metediço | g: intrometida, enxerida, abelhuda, bisbilhoteira, metediça | tr: nosy; entrometido; fouineur; ficcanaso; aufdringlich
engraçado, cômico | g: engraçada, cômica | tr: funny; gracioso; drôle; buffo; lustig
hilário, hilariante | g: hilária | is: engraçado | tr: hilarious; hilarante; hilarant; esilarante; urkomisch
divertido | g: divertida | tr: fun; divertido; amusant; divertente; spaßig
brincalhão | g: brincalhona | tr: playful; juguetón; joueur; giocherellone; verspielt
bem-humorado, bem-disposto, ~de bom humor | g: bem-humorada, bem-disposta | tr: good-humored; jovial; enjoué; gioviale; gut gelaunt
mal-humorado, rabugento, ranzinza, resmungão, carrancudo, ~de mau humor | g: mal-humorada, rabugenta, resmungona, carrancuda | tr: grumpy; gruñón; grincheux; brontolone; mürrisch
sério, sisudo | g: séria, sisuda | tr: serious; serio; sérieux; serio; ernst
chato, maçante, entediante, enfadonho, tedioso, secante | g: chata, enfadonha, tediosa | tr: boring; aburrido; ennuyeux; noioso; langweilig
irritante | tr: annoying; molesto; agaçant; irritante; nervig
inteligente | tr: intelligent, smart; inteligente; intelligent; intelligente; klug
esperto, astuto, sagaz | g: esperta, astuta | tr: clever, smart; listo; malin; furbo; schlau
sábio | g: sábia | tr: wise; sabio; sage; saggio; weise
burro, estúpido | g: burra, estúpida | tr: dumb, stupid; estúpido; stupide; stupido; dumm
bobo, tolo, pateta, parvo | g: boba, tola, parva | tr: silly, foolish; tonto; sot; sciocco; albern
tonto, zonzo | g: tonta, zonza | tr: dizzy; mareado; étourdi; stordito; schwindlig
ingênuo | g: ingênua | tr: naive; ingenuo; naïf; ingenuo; naiv
louco, maluco, doido, pirado, biruta, lelé, doidão, insano, maluquinho | g: louca, maluca, doida, pirada, insana, doidona, maluquinha | tr: crazy, mad; loco; fou; pazzo, matto; verrückt
criativo | g: criativa | tr: creative; creativo; créatif; creativo; kreativ
talentoso | g: talentosa | tr: talented; talentoso; talentueux; talentuoso; begabt
habilidoso, hábil, jeitoso | g: habilidosa, jeitosa | tr: skillful; hábil; habile; abile; geschickt
desastrado, desajeitado, estabanado, atrapalhado, trapalhão, destrambelhado | g: desastrada, desajeitada, estabanada, atrapalhada, trapalhona, destrambelhada | tr: clumsy; torpe; maladroit; goffo; ungeschickt
distraído, desatento, avoado, desligado, aéreo, despistado, cabeça no ar, cabeça de vento | g: distraída, desatenta, avoada, desligada, aérea, despistada | tr: distracted; distraído; distrait; distratto; zerstreut
esquecido | g: esquecida | tr: forgetful, forgotten; olvidadizo; oublieux; smemorato; vergesslich
atento | g: atenta | tr: attentive; atento; attentif; attento; aufmerksam
cuidadoso | g: cuidadosa | tr: careful; cuidadoso; prudent; cauto; vorsichtig
cauteloso, prudente, precavido, prevenido | g: cautelosa, precavida, prevenida | tr: cautious; cauto; prudent; cauto; vorsichtig
descuidado, desleixado, negligente | g: descuidada, desleixada | tr: careless; descuidado; négligent; trascurato; nachlässig
organizado, arrumado | g: organizada, arrumada | tr: tidy, organized; ordenado; ordonné; ordinato; ordentlich
desorganizado, bagunceiro, bagunçado, desarrumado | g: desorganizada, bagunceira, bagunçada, desarrumada | tr: messy; desordenado; désordonné; disordinato; unordentlich
responsável | tr: responsible; responsable; responsable; responsabile; verantwortlich
irresponsável | tr: irresponsible; irresponsable; irresponsable; irresponsabile; verantwortungslos
pontual | tr: punctual; puntual; ponctuel; puntuale; pünktlich
atrasado | g: atrasada | tr: late; atrasado; en retard; in ritardo; verspätet
esforçado, dedicado, aplicado | g: esforçada, dedicada, aplicada | tr: diligent; aplicado; appliqué; diligente; fleißig
estudioso | g: estudiosa | tr: studious; estudioso; studieux; studioso; lernbegierig
preguiçoso, indolente, mandrião, calaceiro, molengão | g: preguiçosa, calaceira, molengona, mandriona | tr: lazy; perezoso; paresseux; pigro; faul
dorminhoco | g: dorminhoca | tr: sleepyhead; dormilón; dormeur; dormiglione; verschlafen
guloso, comilão, glutão | g: gulosa, comilona, glutona | tr: gluttonous; glotón; gourmand; goloso; gefräßig
teimoso, cabeça-dura, turrão, casmurro, obstinado, cabeçudo | g: teimosa, turrona, casmurra, obstinada, cabeçuda | tr: stubborn; terco; têtu; testardo; stur
determinado, decidido | g: determinada, decidida | tr: determined; decidido; déterminé; determinato; entschlossen
persistente, perseverante | tr: persistent; persistente; persévérant; tenace; beharrlich
indeciso, hesitante | g: indecisa | tr: indecisive; indeciso; indécis; indeciso; unentschlossen
paciente | tr: patient; paciente; patient; paziente; geduldig
impaciente | tr: impatient; impaciente; impatient; impaziente; ungeduldig
impulsivo | g: impulsiva | tr: impulsive; impulsivo; impulsif; impulsivo; impulsiv
humilde, modesto | g: modesta | tr: humble, modest; humilde; humble; umile; bescheiden
arrogante, metido, prepotente, presunçoso, convencido, soberbo | g: metida, presunçosa, convencida, soberba | tr: arrogant; arrogante; arrogant; arrogante; arrogant
orgulhoso | g: orgulhosa | tr: proud; orgulloso; fier; orgoglioso; stolz
vaidoso | g: vaidosa | tr: vain; vanidoso; vaniteux; vanitoso; eitel
ciumento | g: ciumenta | tr: jealous; celoso; jaloux; geloso; eifersüchtig
invejoso | g: invejosa | tr: envious; envidioso; envieux; invidioso; neidisch
mandão, autoritário | g: mandona, autoritária | tr: bossy; mandón; autoritaire; autoritario; herrisch
exigente | tr: demanding; exigente; exigeant; esigente; anspruchsvoll
perfeccionista | tr: perfectionist; perfeccionista; perfectionniste; perfezionista; perfektionistisch
competitivo | g: competitiva | tr: competitive; competitivo; compétitif; competitivo; wetteifernd
mimado | g: mimada | tr: spoiled; mimado; gâté; viziato; verwöhnt
travesso, arteiro, sapeca, levado, traquinas, traquina, reguila, peralta | g: travessa, arteira, levada | tr: naughty; travieso; espiègle; birichino; frech
obediente | tr: obedient; obediente; obéissant; obbediente; gehorsam
rebelde | tr: rebel; rebelde; rebelle; ribelle; rebellisch
sensível | tr: sensitive; sensible; sensible; sensibile; empfindlich
emotivo, sentimental | g: emotiva | tr: emotional; emotivo; émotif; emotivo; emotional
dramático | g: dramática | tr: dramatic; dramático; dramatique; drammatico; dramatisch
otimista | tr: optimistic; optimista; optimiste; ottimista; optimistisch
pessimista | tr: pessimistic; pesimista; pessimiste; pessimista; pessimistisch
sonhador | g: sonhadora | tr: dreamer; soñador; rêveur; sognatore; verträumt
confiante, autoconfiante | tr: confident; confiado; confiant; fiducioso; selbstbewusst
inseguro | g: insegura | tr: insecure; inseguro; incertain; insicuro; unsicher
desconfiado | g: desconfiada | tr: suspicious; desconfiado; méfiant; diffidente; misstrauisch
compreensivo | g: compreensiva | tr: understanding; comprensivo; compréhensif; comprensivo; verständnisvoll
irônico, sarcástico | g: irônica, sarcástica | tr: ironic, sarcastic; irónico; ironique; ironico; ironisch
independente | tr: independent; independiente; indépendant; indipendente; unabhängig
imaturo | g: imatura | tr: immature; inmaduro; immature; immaturo; unreif
caseiro | g: caseira | tr: homemade; casero; casanier; casalingo; häuslich
festeiro, baladeiro, farrista | g: festeira, baladeira | tr: partygoer; fiestero; fêtard; festaiolo; feierfreudig
# Mood and condition
feliz, contente, alegre | tr: happy, glad; feliz; heureux; felice; glücklich, froh
triste, infeliz, tristonho | g: tristonha | tr: sad, unhappy; triste; triste; triste; traurig
animado, empolgado, entusiasmado | g: animada, empolgada, entusiasmada | tr: excited, animated; animado; animé; entusiasta; begeistert
desanimado, desmotivado | g: desanimada, desmotivada | tr: discouraged; desanimado; découragé; scoraggiato; mutlos
deprimido, deprê | g: deprimida | tr: depressed; deprimido; déprimé; depresso; deprimiert
calmo, tranquilo, sereno, sossegado, pacato, zen | g: calma, tranquila, serena, sossegada, pacata | tr: calm; tranquilo; calme; calmo; ruhig
nervoso | g: nervosa | tr: nervous; nervioso; nerveux; nervoso; nervös
bravo, zangado, irritado, brabo, ~com raiva | g: brava, zangada, irritada, braba | tr: angry; enojado, enfadado; fâché; arrabbiato; wütend
furioso, irado, enfurecido, raivoso | g: furiosa, irada, enfurecida, raivosa | tr: furious; furioso; furieux; furioso; zornig
chateado, aborrecido | g: chateada, aborrecida | tr: upset; disgustado; contrarié; seccato; verärgert
ansioso | g: ansiosa | tr: anxious; ansioso; anxieux; ansioso; besorgt
estressado, stressado | g: estressada, stressada | tr: stressed; estresado; stressé; stressato; gestresst
preocupado, apreensivo | g: preocupada, apreensiva | tr: worried; preocupado; inquiet; preoccupato; besorgt
agitado, inquieto, irrequieto | g: agitada, inquieta, irrequieta | tr: restless; inquieto; agité; agitato; unruhig
assustado, amedrontado, ~com medo | g: assustada, amedrontada | tr: scared, afraid; asustado; effrayé; spaventato; erschrocken
surpreso, surpreendido, espantado | g: surpreendida, espantada, surpresa | tr: surprised; sorprendido; surpris; sorpreso; überrascht
confuso | g: confusa | tr: confused; confuso; confus; confuso; verwirrt
entediado | g: entediada | tr: bored; aburrido; ennuyé; annoiato; gelangweilt
decepcionado, desapontado, desiludido | g: decepcionada, desapontada, desiludida | tr: disappointed; decepcionado; déçu; deluso; enttäuscht
satisfeito | g: satisfeita | tr: satisfied; satisfecho; satisfait; soddisfatto; zufrieden
grato, agradecido | g: grata, agradecida | tr: grateful; agradecido; reconnaissant; grato; dankbar
apaixonado, enamorado | g: apaixonada, enamorada | tr: in love; enamorado; amoureux; innamorato; verliebt
carente | tr: needy; necesitado; démuni; bisognoso; bedürftig
sozinho, só | g: sozinha | tr: alone, lonely; solo; seul; solo; allein, einsam
solitário | g: solitária | tr: lonely; solitario; solitaire; solitario; einsam
cansado, fatigado | g: cansada, fatigada | tr: tired; cansado; fatigué; stanco; müde
exausto, esgotado, exaurido | g: exausta, esgotada, exaurida | is: cansado | tr: exhausted; agotado; épuisé; esausto; erschöpft
sonolento, ~com sono, ensonado | g: sonolenta, ensonada | tr: sleepy; soñoliento; somnolent; assonnato; schläfrig
adormecido | g: adormecida | tr: asleep, sleeping; dormido, durmiente; endormi; addormentato; schlafend
acordado, desperto | g: acordada, desperta | tr: awake; despierto; éveillé; sveglio; wach
faminto, esfomeado, ~com fome, esfaimado | g: faminta, esfomeada, esfaimada | tr: hungry; hambriento; affamé; affamato; hungrig
bêbado, embriagado, bêbedo, ébrio, bebum, alcoolizado | g: bêbada, embriagada, bêbeda, ébria, alcoolizada | tr: drunk; borracho; ivre; ubriaco; betrunken
sóbrio | g: sóbria | tr: sober; sobrio; sobre; sobrio; nüchtern
doente, enfermo, adoentado | g: enferma, adoentada | tr: sick, ill; enfermo; malade; malato; krank
saudável, sadio | g: sadia | tr: healthy; sano; sain; sano; gesund
ferido, machucado | g: ferida, machucada | tr: injured; herido; blessé; ferito; verletzt
cego | g: cega | tr: blind; ciego; aveugle; cieco; blind
surdo | g: surda | tr: deaf; sordo; sourd; sordo; taub
mudo | g: muda | tr: mute; mudo; muet; muto; stumm
canhoto, esquerdino | g: canhota, esquerdina | tr: left-handed; zurdo; gaucher; mancino; linkshändig
destro | g: destra | tr: right-handed; diestro; droitier; destrorso; rechtshändig
vivo | g: viva | tr: alive, living; vivo; vivant; vivo; lebendig
morto, falecido | g: morta, falecida | tr: dead; muerto; mort; morto; tot
rico, endinheirado, abastado | g: rica, endinheirada, abastada | tr: rich, wealthy; rico; riche; ricco; reich
pobre | tr: poor; pobre; pauvre; povero; arm
famoso, célebre | g: famosa | tr: famous; famoso; célèbre; famoso; berühmt
poderoso | g: poderosa | tr: powerful, mighty; poderoso; puissant; potente; mächtig
sortudo, afortunado, pé-quente | g: sortuda, afortunada | tr: lucky; afortunado; chanceux; fortunato; glücklich
azarado, azarento, pé-frio | g: azarada, azarenta | tr: unlucky; desafortunado; malchanceux; sfortunato; glücklos
ocupado, atarefado | g: ocupada, atarefada | tr: busy; ocupado; occupé; occupato; beschäftigt
livre | tr: free; libre; libre; libero; frei
solteiro | g: solteira | tr: single; soltero; célibataire; celibe; ledig
casado | g: casada | tr: married; casado; marié; sposato; verheiratet
culpado | g: culpada | tr: guilty; culpable; coupable; colpevole; schuldig
inocente | tr: innocent; inocente; innocent; innocente; unschuldig
querido, amado | g: querida, amada | tr: dear, beloved; querido; cher; caro; lieb
perdido | g: perdida | tr: lost; perdido; perdu; perso; verloren
# More traits
trabalhador, batalhador | g: trabalhadora, batalhadora, trabalhadeira | tr: hardworking; trabajador; travailleur; laborioso; fleißig
companheiro, parceiro | g: companheira, parceira
carismático | g: carismática
comunicativo | g: comunicativa
espontâneo | g: espontânea
sorridente, risonho | g: risonha
protetor | g: protetora
solidário | g: solidária
caridoso | g: caridosa
sensato, ajuizado | g: sensata, ajuizada
disciplinado | g: disciplinada
focado, concentrado | g: focada, concentrada
detalhista, minucioso, meticuloso | g: minuciosa, meticulosa
metódico, sistemático | g: metódica, sistemática
caprichoso | g: caprichosa
competente, capaz
incompetente, incapaz
eficiente, eficaz
prático | g: prática
culto | g: culta
ignorante
idiota, imbecil, babaca, otário | g: otária
esnobe, snob, snobe
exibido, amostrado, exibicionista | g: exibida, amostrada
consumista
controlador | g: controladora
possessivo | g: possessiva
rancoroso, ressentido | g: rancorosa, ressentida
vingativo | g: vingativa
explosivo, esquentado, pavio curto, estourado, irritadiço | g: explosiva, esquentada, estourada, irritadiça
briguento, encrenqueiro, brigão | g: briguenta, encrenqueira, brigona
implicante, embirrento | g: embirrenta
reclamão, refilão, queixinhas | g: reclamona, refilona
chorão, choramingas | g: chorona
manhoso, dengoso | g: manhosa, dengosa
birrento, pirracento | g: birrenta, pirracenta
emburrado, amuado | g: emburrada, amuada
magoado | g: magoada
arrependido | g: arrependida
aliviado | g: aliviada
emocionado, comovido | g: emocionada, comovida
frustrado | g: frustrada
desesperado | g: desesperada
apavorado, aterrorizado | g: apavorada, aterrorizada | is: assustado
constrangido, envergonhado, sem graça, ~com vergonha | g: constrangida, envergonhada
tenso | g: tensa
relaxado, descontraído | g: relaxada, descontraída
apressado, ~com pressa | g: apressada
exagerado | g: exagerada
folgado, abusado | g: folgada, abusada
safado, sem-vergonha, descarado | g: safada, descarada
interesseiro | g: interesseira
friorento | g: friorenta
calorento, encalorado | g: calorenta, encalorada
sedentário | g: sedentária
ativo | g: ativa
religioso, devoto | g: religiosa, devota
supersticioso | g: supersticiosa
vegetariano | g: vegetariana
vegano, vegan | g: vegana
rigoroso, severo, rígido | g: rigorosa, severa, rígida
realista
experiente
indiferente
grávida, gestante
gripado, engripado | g: gripada, engripada
enjoado, nauseado | g: enjoada, nauseada
suado, transpirado | g: suada, transpirada
sedento, ~com sede | g: sedenta
divorciado | g: divorciada
desempregado | g: desempregada
falido | g: falida
