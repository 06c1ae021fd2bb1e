format: 1
# Feelings, virtues and faults

[geral]
sentimento, emoção | tr: feeling, emotion; sentimiento; sentiment; sentimento; Gefühl
amor | is: sentimento | fam: amar, amoroso, amante | tr: love; amor; amour; amore; Liebe
paixão | is: sentimento | tr: passion; pasión; passion; passione; Leidenschaft
carinho, afeto, afeição, ternura | is: sentimento | tr: affection; cariño; affection; affetto; Zuneigung
amizade | is: sentimento | tr: friendship; amistad; amitié; amicizia; Freundschaft
felicidade, alegria, contentamento | is: sentimento | tr: happiness, joy; felicidad, alegría; bonheur, joie; felicità, gioia; Glück, Freude
tristeza, infelicidade | is: sentimento | tr: sadness; tristeza; tristesse; tristezza; Traurigkeit
melancolia | is: tristeza | tr: melancholy; melancolía; mélancolie; malinconia; Wehmut
saudade | is: sentimento | tr: longing; añoranza; manque; mancanza; Sehnsucht
nostalgia | is: sentimento | tr: nostalgia; nostalgia; nostalgie; nostalgia; Nostalgie
solidão | is: sentimento | tr: loneliness; soledad; solitude; solitudine; Einsamkeit
raiva, ira, fúria, cólera | is: sentimento | tr: anger, rage, wrath; rabia; colère; rabbia; Wut
ódio | is: sentimento | tr: hate, hatred; odio; haine; odio; Hass
rancor, ressentimento, mágoa | is: sentimento | tr: grudge; rencor; rancune; rancore; Groll
medo, temor, receio | is: sentimento | tr: fear; miedo; peur; paura; Angst
pânico, pavor | is: medo | tr: panic; pánico; panique; panico; Panik
fobia | is: medo | tr: phobia; fobia; phobie; fobia; Phobie
claustrofobia | is: fobia | tr: claustrophobia; claustrofobia; claustrophobie; claustrofobia; Platzangst
susto | tr: fright, scare; susto; frayeur; spavento; Schreck
surpresa, espanto | is: sentimento | tr: surprise; sorpresa; surprise; sorpresa; Überraschung
nojo, asco, repulsa, repugnância | is: sentimento | tr: disgust; asco; dégoût; disgusto; Ekel
vergonha, constrangimento | is: sentimento | tr: shame; vergüenza; honte; vergogna; Scham
culpa | is: sentimento | tr: guilt; culpa; culpabilité; colpa; Schuld
arrependimento, remorso | is: sentimento | tr: regret, remorse; arrepentimiento; remords; rimorso; Reue
ciúme, ciumeira | is: sentimento, defeito | tr: jealousy; celos; jalousie; gelosia; Eifersucht
inveja | is: sentimento, pecado capital | tr: envy; envidia; envie; invidia; Neid
orgulho | is: sentimento | tr: pride; orgullo; fierté; orgoglio; Stolz
ansiedade | is: sentimento | tr: anxiety; ansiedad; anxiété; ansia; Unruhe
angústia, aflição | is: sentimento | tr: anguish; angustia; angoisse; angoscia; Qual
estresse, stress | is: sentimento | tr: stress; estrés; stress; stress; Stress
preocupação | is: sentimento | tr: worry; preocupación; souci; preoccupazione; Sorge
desespero | is: sentimento | tr: despair; desesperación; désespoir; disperazione; Verzweiflung
decepção, desilusão, desapontamento | is: sentimento | tr: disappointment; decepción; déception; delusione; Enttäuschung
frustração | is: sentimento | tr: frustration; frustración; frustration; frustrazione; Frust
tédio, enfado | is: sentimento | tr: boredom; aburrimiento; ennui; noia; Langeweile
esperança | is: sentimento | tr: hope; esperanza; espoir; speranza; Hoffnung
gratidão | is: sentimento, virtude | tr: gratitude; gratitud; gratitude; gratitudine; Dankbarkeit
compaixão, piedade, dó, misericórdia | is: sentimento | tr: compassion, pity, mercy; compasión; pitié; pietà; Mitleid
admiração | is: sentimento | tr: admiration; admiración; admiration; ammirazione; Bewunderung
desprezo, desdém | is: sentimento | tr: contempt; desprecio; mépris; disprezzo; Verachtung
entusiasmo, empolgação | is: sentimento | tr: enthusiasm; entusiasmo; enthousiasme; entusiasmo; Begeisterung
prazer | is: sentimento | tr: pleasure; placer; plaisir; piacere; Vergnügen
desejo, vontade | is: sentimento | tr: desire, wish; deseo; désir; desiderio; Wunsch
alívio | is: sentimento | tr: relief; alivio; soulagement; sollievo; Erleichterung
tranquilidade, calma, sossego, serenidade | is: sentimento | tr: calm, tranquility; tranquilidad; tranquillité; tranquillità; Gelassenheit
confiança | is: sentimento | tr: trust, confidence; confianza; confiance; fiducia; Vertrauen
insegurança | is: sentimento | tr: insecurity; inseguridad; insécurité; insicurezza; Unsicherheit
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
companheirismo, parceria, cumplicidade | is: virtude | tr: companionship; compañerismo; camaraderie; cameratismo; Kameradschaft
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
bom humor, senso de humor | is: virtude | tr: sense of humor; buen humor; bonne humeur; buonumore; gute Laune
honra | is: virtude | tr: honor; honor; honneur; onore; Ehre
curiosidade | tr: curiosity; curiosidad; curiosité; curiosità; Neugier
timidez, acanhamento | tr: shyness; timidez; timidité; timidezza; Schüchternheit
ambição | tr: ambition; ambición; ambition; ambizione; Ehrgeiz
# Faults
defeito | tr: flaw, defect; defecto; défaut; difetto; Makel
pecado | tr: sin; pecado; péché; peccato; Sünde
pecado capital | is: pecado, defeito | tr: deadly sin; pecado capital; péché capital; peccato capitale; Todsünde
preguiça, indolência | is: pecado capital | tr: laziness, sloth; pereza; paresse; pigrizia; Faulheit
gula, gulodice | is: pecado capital | tr: gluttony; gula; gourmandise; gola; Völlerei
avareza, pão-durismo, sovinice | is: pecado capital | tr: avarice; avaricia; avarice; avarizia; Geiz
luxúria | is: pecado capital | tr: lust; lujuria; luxure; lussuria; Wollust
arrogância, soberba, prepotência | is: pecado capital | tr: arrogance; soberbia; arrogance; superbia; Hochmut
vaidade | is: defeito | tr: vanity; vanidad; vanité; vanità; Eitelkeit
ganância, cobiça | is: defeito | tr: greed; codicia; cupidité; avidità; Gier
egoísmo | is: defeito | tr: selfishness; egoísmo; égoïsme; egoismo; Egoismus
teimosia, teima | is: defeito | tr: stubbornness; terquedad; entêtement; testardaggine; Sturheit
impaciência | is: defeito | tr: impatience; impaciencia; impatience; impazienza; Ungeduld
falsidade, fingimento | is: defeito | tr: falseness; falsedad; fausseté; falsità; Falschheit
hipocrisia | is: defeito | tr: hypocrisy; hipocresía; hypocrisie; ipocrisia; Heuchelei
maldade, crueldade, malvadeza | is: defeito | tr: evil, cruelty; maldad; méchanceté; cattiveria; Bosheit
covardia, cobardia | is: defeito | tr: cowardice; cobardía; lâcheté; codardia; Feigheit
grosseria, ~falta de educação | is: defeito | tr: rudeness; grosería; grossièreté; maleducazione; Grobheit
mau humor | is: defeito | tr: bad mood; mal humor; mauvaise humeur; malumore; schlechte Laune
ignorância | is: defeito | tr: ignorance; ignorancia; ignorance; ignoranza; Unwissenheit
preconceito | is: defeito | tr: prejudice; prejuicio; préjugé; pregiudizio; Vorurteil
racismo | is: preconceito | tr: racism; racismo; racisme; razzismo; Rassismus
machismo | is: preconceito | tr: sexism; machismo; machisme; maschilismo; Machismo
