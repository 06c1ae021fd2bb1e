format: 1
# Feelings, virtues and faults

[geral]
sentimento, emoção | tr: feeling, emotion; sentimiento; sentiment; sentimento; Gefühl
amor | is: sentimento | fam: amar, amoroso, amante | tr: love; amor; amour; amore; Liebe
paixão | is: sentimento | tr: passion; pasión; passion; passione; Leidenschaft
carinho, afeto, afeição, ternura | is: sentimento | tr: affection; cariño; affection; affetto; Zuneigung
carinho (gesto)
amizade | is: sentimento | tr: friendship; amistad; amitié; amicizia; Freundschaft
felicidade, alegria, contentamento | is: sentimento | tr: happiness, joy; felicidad, alegría; bonheur, joie; felicità, gioia; Glück, Freude
tristeza, infelicidade | is: sentimento | tr: sadness; tristeza; tristesse; tristezza; Traurigkeit
melancolia | is: tristeza | tr: melancholy; melancolía; mélancolie; malinconia; Wehmut
saudade | is: sentimento | tr: longing; añoranza; manque; mancanza; Sehnsucht
nostalgia | is: sentimento | tr: nostalgia; nostalgia; nostalgie; nostalgia; Nostalgie
solidão | is: sentimento | tr: loneliness; soledad; solitude; solitudine; Einsamkeit
raiva, ira, zanga | is: sentimento, pecado capital | tr: anger, rage, wrath; rabia; colère; rabbia; Wut
fúria, ira, cólera | is: raiva | tr: fury, rage; furia; fureur; furia; Zorn
ódio | is: sentimento | tr: hate, hatred; odio; haine; odio; Hass
rancor, ressentimento | is: sentimento | tr: grudge; rencor; rancune; rancore; Groll
mágoa, ressentimento | is: sentimento | tr: sorrow, hurt; pena; chagrin; dispiacere; Kummer
medo, temor, receio, cagaço | is: sentimento | tr: fear; miedo; peur; paura; Angst
pânico, pavor | is: medo | tr: panic; pánico; panique; panico; Panik
fobia | is: medo | tr: phobia; fobia; phobie; fobia; Phobie
claustrofobia | is: fobia | tr: claustrophobia; claustrofobia; claustrophobie; claustrofobia; Platzangst
susto | tr: fright, scare; susto; frayeur; spavento; Schreck
surpresa, espanto | is: sentimento | tr: surprise; sorpresa; surprise; sorpresa; Überraschung
nojo, asco, repulsa, repugnância | is: sentimento | tr: disgust; asco; dégoût; disgusto; Ekel
vergonha, constrangimento | is: sentimento | tr: shame; vergüenza; honte; vergogna; Scham
culpa | is: sentimento | tr: guilt; culpa; culpabilité; colpa; Schuld
arrependimento, remorso | is: sentimento | tr: regret, remorse; arrepentimiento; remords; rimorso; Reue
ciúme, ciumeira, ciúmes | is: sentimento, defeito | tr: jealousy; celos; jalousie; gelosia; Eifersucht
inveja | is: sentimento, pecado capital | tr: envy; envidia; envie; invidia; Neid
orgulho | is: sentimento, defeito, pecado capital | tr: pride; orgullo; fierté; orgoglio; Stolz
ansiedade | is: sentimento, defeito | tr: anxiety; ansiedad; anxiété; ansia; Unruhe
angústia, aflição | is: sentimento | tr: anguish; angustia; angoisse; angoscia; Qual
estresse, stress, stresse | is: sentimento | tr: stress; estrés; stress; stress; Stress
preocupação | is: sentimento | tr: worry; preocupación; souci; preoccupazione; Sorge
desespero | is: sentimento | tr: despair; desesperación; désespoir; disperazione; Verzweiflung
decepção, desilusão, desapontamento | is: sentimento | tr: disappointment; decepción; déception; delusione; Enttäuschung
frustração | is: sentimento | tr: frustration; frustración; frustration; frustrazione; Frust
tédio, enfado | is: sentimento | tr: boredom; aburrimiento; ennui; noia; Langeweile
esperança | is: sentimento | tr: hope; esperanza; espoir; speranza; Hoffnung
gratidão | is: sentimento, virtude | tr: gratitude; gratitud; gratitude; gratitudine; Dankbarkeit
compaixão, piedade, dó | is: sentimento | tr: compassion, pity, mercy; compasión; pitié; pietà; Mitleid
misericórdia, clemência, piedade | is: virtude | tr: mercy; misericordia; miséricorde; misericordia; Gnade
admiração | is: sentimento | tr: admiration; admiración; admiration; ammirazione; Bewunderung
desprezo, desdém | is: sentimento | tr: contempt; desprecio; mépris; disprezzo; Verachtung
entusiasmo, empolgação | is: sentimento | tr: enthusiasm; entusiasmo; enthousiasme; entusiasmo; Begeisterung
prazer | is: sentimento | tr: pleasure; placer; plaisir; piacere; Vergnügen
desejo, vontade | is: sentimento | tr: desire, wish; deseo; désir; desiderio; Wunsch
alívio | is: sentimento | tr: relief; alivio; soulagement; sollievo; Erleichterung
tranquilidade, calma, sossego, serenidade | is: sentimento | tr: calm, tranquility; tranquilidad; tranquillité; tranquillità; Gelassenheit
confiança | is: sentimento | tr: trust, confidence; confianza; confiance; fiducia; Vertrauen
insegurança | is: sentimento, defeito | tr: insecurity; inseguridad; insécurité; insicurezza; Unsicherheit
sofrimento | is: sentimento | tr: suffering; sufrimiento; souffrance; sofferenza; Leid
humor | tr: humor, mood; humor; humour; umore; Laune
# Virtues
virtude, qualidade | tr: virtue, quality; virtud; vertu; virtù; Tugend
bondade | is: virtude | tr: goodness, kindness; bondad; bonté; bontà; Güte
gentileza, amabilidade, cortesia | is: virtude | tr: kindness; amabilidad; gentillesse; gentilezza; Freundlichkeit
simpatia | is: virtude | tr: friendliness; simpatía; sympathie; simpatia; Sympathie
empatia | is: virtude | tr: empathy; empatía; empathie; empatia; Empathie
generosidade | is: virtude | tr: generosity; generosidad; générosité; generosità; Großzügigkeit
solidariedade | is: virtude | tr: solidarity; solidaridad; solidarité; solidarietà; Solidarität
caridade | is: virtude | tr: charity; caridad; charité; carità; Nächstenliebe
honestidade, integridade | is: virtude | tr: honesty; honestidad; honnêteté; onestà; Ehrlichkeit
sinceridade, franqueza | is: virtude | tr: sincerity; sinceridad; sincérité; sincerità; Aufrichtigkeit
lealdade, fidelidade | is: virtude | tr: loyalty; lealtad; loyauté; lealtà; Treue
companheirismo, parceria | is: virtude | tr: companionship; compañerismo; camaraderie; cameratismo; Kameradschaft
cumplicidade | is: virtude | tr: complicity; complicidad; complicité; complicità; Verbundenheit
respeito | is: virtude | tr: respect; respeto; respect; rispetto; Respekt
humildade, modéstia | is: virtude | tr: humility; humildad; humilité; umiltà; Demut
paciência | is: virtude | tr: patience; paciencia; patience; pazienza; Geduld
coragem, valentia, bravura | is: virtude | tr: courage, bravery; coraje; courage; coraggio; Mut
sabedoria | is: virtude | tr: wisdom; sabiduría; sagesse; saggezza; Weisheit
inteligência | is: virtude | tr: intelligence; inteligencia; intelligence; intelligenza; Intelligenz
criatividade | is: virtude | tr: creativity; creatividad; créativité; creatività; Kreativität
persistência, perseverança | is: virtude | tr: perseverance; perseverancia; persévérance; perseveranza; Ausdauer
responsabilidade | is: virtude | tr: responsibility; responsabilidad; responsabilité; responsabilità; Verantwortung
pontualidade | is: virtude | tr: punctuality; puntualidad; ponctualité; puntualità; Pünktlichkeit
otimismo | is: virtude | tr: optimism; optimismo; optimisme; ottimismo; Optimismus
bom humor, senso de humor, sentido de humor, ~boa disposição | is: virtude | tr: sense of humor; buen humor; bonne humeur; buonumore; gute Laune
honra | is: virtude | tr: honor; honor; honneur; onore; Ehre
curiosidade | tr: curiosity; curiosidad; curiosité; curiosità; Neugier
timidez, acanhamento | is: defeito | tr: shyness; timidez; timidité; timidezza; Schüchternheit
ambição | tr: ambition; ambición; ambition; ambizione; Ehrgeiz
# Faults
defeito | tr: flaw, defect; defecto; défaut; difetto; Makel
pecado | tr: sin; pecado; péché; peccato; Sünde
pecado capital | is: pecado, defeito | tr: deadly sin; pecado capital; péché capital; peccato capitale; Todsünde
preguiça, indolência | is: pecado capital | tr: laziness, sloth; pereza; paresse; pigrizia; Faulheit
gula, gulodice | is: pecado capital | tr: gluttony; gula; gourmandise; gola; Völlerei
avareza, pão-durismo, sovinice, mesquinhez, pão-durice, forretice | is: pecado capital | tr: avarice; avaricia; avarice; avarizia; Geiz
luxúria | is: pecado capital | tr: lust; lujuria; luxure; lussuria; Wollust
arrogância, soberba, prepotência | is: pecado capital | tr: arrogance; soberbia; arrogance; superbia; Hochmut
vaidade | is: defeito | tr: vanity; vanidad; vanité; vanità; Eitelkeit
ganância, cobiça | is: defeito | tr: greed; codicia; cupidité; avidità; Gier
egoísmo | is: defeito | tr: selfishness; egoísmo; égoïsme; egoismo; Egoismus
teimosia, teima, casmurrice, obstinação | is: defeito | tr: stubbornness; terquedad; entêtement; testardaggine; Sturheit
impaciência, ~falta de paciência | is: defeito | tr: impatience; impaciencia; impatience; impazienza; Ungeduld
falsidade, fingimento | is: defeito | tr: falseness; falsedad; fausseté; falsità; Falschheit
hipocrisia | is: defeito | tr: hypocrisy; hipocresía; hypocrisie; ipocrisia; Heuchelei
maldade, malvadeza | is: defeito | tr: evil, cruelty; maldad; méchanceté; cattiveria; Bosheit
crueldade | is: maldade | tr: cruelty; crueldad; cruauté; crudeltà; Grausamkeit
covardia, cobardia | is: defeito | tr: cowardice; cobardía; lâcheté; codardia; Feigheit
grosseria, ~falta de educação, ~má educação, rudeza, indelicadeza | is: defeito | tr: rudeness; grosería; grossièreté; maleducazione; Grobheit
mau humor, rabugice | is: defeito | tr: bad mood; mal humor; mauvaise humeur; malumore; schlechte Laune
ignorância | is: defeito | tr: ignorance; ignorancia; ignorance; ignoranza; Unwissenheit
preconceito | is: defeito | tr: prejudice; prejuicio; préjugé; pregiudizio; Vorurteil
racismo | is: preconceito | tr: racism; racismo; racisme; razzismo; Rassismus
machismo | is: preconceito | tr: sexism; machismo; machisme; maschilismo; Machismo
# More traits and states
organização | is: virtude | tr: organization; organización; organisation; organizzazione; Ordnung
dedicação, empenho | is: virtude | tr: dedication; dedicación; dévouement; dedizione; Hingabe
determinação, força de vontade | is: virtude | tr: determination; determinación; détermination; determinazione; Entschlossenheit
compreensão, entendimento | is: virtude | tr: understanding; comprensión; compréhension; comprensione; Verständnis
carisma | is: virtude | tr: charisma; carisma; charisme; carisma; Charisma
charme, encanto | is: virtude | tr: charm; encanto; charme; fascino; Charme
doçura, meiguice | is: virtude | tr: sweetness; dulzura; douceur; dolcezza; Sanftheit
ousadia, audácia, atrevimento | tr: boldness; osadía; audace; audacia; Kühnheit
esperteza, astúcia | tr: cunning; astucia; ruse; astuzia; Schlauheit
maturidade | is: virtude | tr: maturity; madurez; maturité; maturità; Reife
autoestima, amor-próprio | is: sentimento | tr: self-esteem; autoestima; estime de soi; autostima; Selbstwertgefühl
ânimo, disposição, pique | tr: spirit, energy; ánimo; entrain; animo; Schwung
desânimo, desmotivação | is: sentimento | tr: discouragement; desánimo; découragement; sconforto; Mutlosigkeit
nervosismo, nervoso | is: sentimento | tr: nervousness; nerviosismo; nervosité; nervosismo; Nervosität
irritação | is: sentimento | tr: irritation; irritación; irritation; irritazione; Ärger
euforia | is: felicidade | tr: euphoria; euforia; euphorie; euforia; Euphorie
satisfação | is: sentimento | tr: satisfaction; satisfacción; satisfaction; soddisfazione; Zufriedenheit
desconfiança, suspeita | is: sentimento | tr: distrust; desconfianza; méfiance; diffidenza; Misstrauen
obsessão, fixação | tr: obsession; obsesión; obsession; ossessione; Besessenheit
indiferença, desinteresse | is: sentimento | tr: indifference; indiferencia; indifférence; indifferenza; Gleichgültigkeit
indecisão, hesitação | is: defeito | tr: indecision; indecisión; indécision; indecisione; Unentschlossenheit
distração, desatenção, ~falta de atenção | is: defeito | tr: distraction; distracción; distraction; distrazione; Zerstreutheit
esquecimento | is: defeito | tr: forgetfulness; olvido; oubli; dimenticanza; Vergesslichkeit
procrastinação, enrolação | is: defeito | tr: procrastination; procrastinación; procrastination; procrastinazione; Aufschieberei
perfeccionismo | is: defeito | tr: perfectionism; perfeccionismo; perfectionnisme; perfezionismo; Perfektionismus
pessimismo, negatividade | is: defeito | tr: pessimism; pesimismo; pessimisme; pessimismo; Pessimismus
desrespeito, ~falta de respeito | is: defeito | tr: disrespect; irrespeto; irrespect; irriverenza; Respektlosigkeit
burrice, estupidez, idiotice | is: defeito | tr: stupidity; estupidez; stupidité; stupidità; Dummheit
ironia, sarcasmo | tr: irony, sarcasm; ironía; ironie; ironia; Ironie
birra, pirraça | tr: tantrum; berrinche; caprice; capriccio; Trotz
medo de altura, acrofobia, ~medo de alturas | is: fobia
~medo de aranha, aracnofobia, ~medo de aranhas | is: fobia
~medo do escuro, ~medo de escuro, nictofobia | is: fobia
~medo de avião, ~medo de voar, aerofobia, ~medo de andar de avião | is: fobia
