format: 1
# Verbs of the body, the mind, speech and dealings between people

[geral]
# Being and changing
ser | tr: be; ser; être; essere; sein
ter, possuir | tr: have, own; tener; avoir; avere; haben
existir | tr: exist; existir; exister; esistere; existieren
viver | tr: live; vivir; vivre; vivere; leben
morar, residir, habitar | tr: dwell, reside; residir; habiter; abitare; wohnen
nascer | tr: be born; nacer; naître; nascere; geboren werden
crescer | tr: grow; crecer; grandir; crescere; wachsen
envelhecer | tr: age; envejecer; vieillir; invecchiare; altern
morrer, falecer, bater as botas | tr: die; morir; mourir; morire; sterben
sobreviver | tr: survive; sobrevivir; survivre; sopravvivere; überleben
começar, iniciar, principiar | tr: begin, start; empezar; commencer; cominciare; anfangen
terminar, acabar, finalizar, concluir, encerrar | tr: finish, end; terminar; finir; finire; beenden
continuar, prosseguir | tr: continue; continuar; continuer; continuare; fortsetzen
repetir | tr: repeat; repetir; répéter; ripetere; wiederholen
mudar, alterar, modificar | tr: change; cambiar; changer; cambiare; ändern
transformar | tr: transform; transformar; transformer; trasformare; verwandeln
trocar | tr: swap, exchange; cambiar; échanger; scambiare; tauschen
substituir | tr: replace; sustituir; remplacer; sostituire; ersetzen
aumentar, ampliar | tr: increase; aumentar; augmenter; aumentare; erhöhen
diminuir, reduzir | tr: decrease, reduce; disminuir; diminuer; diminuire; verringern
melhorar, aprimorar, aperfeiçoar | tr: improve; mejorar; améliorer; migliorare; verbessern
piorar | tr: worsen; empeorar; empirer; peggiorare; verschlechtern
desenvolver | tr: develop; desarrollar; développer; sviluppare; entwickeln
acontecer, ocorrer | tr: happen, occur; suceder; arriver; accadere; geschehen
aparecer, surgir | tr: appear; aparecer; apparaître; apparire; erscheinen
sumir, desaparecer | tr: disappear, vanish; desaparecer; disparaître; sparire; verschwinden
parecer, aparentar | tr: seem; parecer; sembler; sembrare; scheinen
durar | tr: last; durar; durer; durare; dauern
atrasar, ~se atrasar, atrasar-se, ~chegar atrasado, ~chegar atrasada | tr: delay; retrasar; retarder; ritardare; verspäten
adiar, postergar | tr: postpone; aplazar; reporter; rimandare; verschieben
procrastinar | tr: procrastinate; procrastinar; procrastiner; procrastinare; aufschieben
faltar | tr: lack; faltar; manquer; mancare; fehlen
sobrar, restar | tr: remain; sobrar; rester; avanzare; übrig bleiben
# The body
comer, papar, rangar | tr: eat; comer; manger; mangiare; essen
beber | tr: drink; beber; boire; bere; trinken
tomar | tr: take; tomar; prendre; prendere; nehmen
almoçar | is: comer | tr: lunch; almorzar; déjeuner; pranzare; zu Mittag essen
lanchar, merendar | is: comer | tr: snack; merendar; goûter; fare merenda; vespern
alimentar, nutrir | tr: feed; alimentar; nourrir; nutrire; füttern
mastigar, mascar | tr: chew; masticar; mâcher; masticare; kauen
morder | tr: bite; morder; mordre; mordere; beißen
engolir, deglutir | tr: swallow; tragar; avaler; inghiottire; schlucken
lamber | tr: lick; lamer; lécher; leccare; lecken
chupar, sugar | tr: suck; chupar; sucer; succhiare; saugen
cuspir | tr: spit; escupir; cracher; sputare; spucken
provar, experimentar | tr: taste, try; probar; goûter; assaggiare; probieren
amamentar, ~dar de mamar | tr: breastfeed; amamantar; allaiter; allattare; stillen
dormir, nanar | tr: sleep; dormir; dormir; dormire; schlafen
cochilar, dormitar, ~tirar um cochilo, ~tirar uma soneca, ~tirar cochilo, ~tirar soneca, ~dormir a sesta, ~fazer a sesta, ~dar um cochilo | tr: nap, doze; dormitar; somnoler; sonnecchiare; dösen
acordar, despertar | tr: wake, awake; despertar; réveiller; svegliare; wecken, aufwachen
sonhar | tr: dream; soñar; rêver; sognare; träumen
roncar, ressonar | tr: snore; roncar; ronfler; russare; schnarchen
bocejar | tr: yawn; bostezar; bâiller; sbadigliare; gähnen
descansar, repousar | tr: rest; descansar; reposer; riposare; ruhen
relaxar, descontrair | tr: relax; relajar; détendre; rilassare; entspannen
cansar, fatigar | tr: tire; cansar; fatiguer; stancare; ermüden
respirar | tr: breathe; respirar; respirer; respirare; atmen
soprar, assoprar | tr: blow; soplar; souffler; soffiare; blasen
tossir | tr: cough; toser; tousser; tossire; husten
espirrar | tr: sneeze; estornudar; éternuer; starnutire; niesen
arrotar | tr: burp; eructar; roter; ruttare; rülpsen
peidar, ~soltar pum, ~soltar gases, ~dar pum, ~dar puns | tr: fart; peer; péter; scoreggiare; furzen
urinar, mijar, ~fazer xixi | tr: pee, urinate; orinar; uriner; urinare; pinkeln
defecar, cagar, ~fazer cocô | tr: poop; defecar; déféquer; defecare; kacken
vomitar | tr: vomit; vomitar; vomir; vomitare; erbrechen
suar, transpirar | tr: sweat; sudar; suer; sudare; schwitzen
sangrar | tr: bleed; sangrar; saigner; sanguinare; bluten
tremer | tr: tremble, shiver; temblar; trembler; tremare; zittern
coçar | tr: scratch; rascar; gratter; grattare; kratzen
doer | tr: ache, hurt; doler; faire mal; dolere; schmerzen
machucar, ferir | tr: hurt, injure; herir; blesser; ferire; verletzen
desmaiar | tr: faint; desmayarse; évanouir; svenire; ohnmächtig werden
adoecer, ~ficar doente | tr: sicken; enfermar; tomber malade; ammalarsi; erkranken
curar, sarar | tr: heal, cure; curar; guérir; guarire; heilen
vacinar | tr: vaccinate; vacunar; vacciner; vaccinare; impfen
engordar, ~ganhar peso | tr: fatten; engordar; grossir; ingrassare; zunehmen
emagrecer, ~perder peso | tr: slim; adelgazar; maigrir; dimagrire; abnehmen
parir, dar à luz | tr: give birth; parir; accoucher; partorire; gebären
fumar | tr: smoke; fumar; fumer; fumare; rauchen
ver, enxergar | tr: see; ver; voir; vedere; sehen
olhar | tr: look; mirar; regarder; guardare; schauen
assistir | tr: watch; ver; regarder; guardare; zuschauen
observar | tr: observe; observar; observer; osservare; beobachten
espiar, espreitar | tr: peek, spy; espiar; épier; spiare; spähen
piscar, pestanejar | tr: blink, wink; parpadear; cligner; ammiccare; blinzeln
ouvir, escutar | tr: hear, listen; oír, escuchar; entendre, écouter; ascoltare; hören
cheirar | tr: smell; oler; sentir; annusare; riechen
feder | tr: stink; apestar; puer; puzzare; stinken
sentir | tr: feel; sentir; sentir; sentire; fühlen
rir, ~dar risada, ~dar risadas, rir-se | tr: laugh; reír; rire; ridere; lachen
sorrir | tr: smile; sonreír; sourire; sorridere; lächeln
chorar | tr: cry, weep; llorar; pleurer; piangere; weinen
vestir | tr: dress, wear; vestir; habiller; vestire; anziehen
despir, ~tirar a roupa | tr: undress; desnudar; déshabiller; spogliare; ausziehen
calçar | tr: put on; calzar; chausser; calzare; anziehen
banhar, tomar banho, ~tomar um banho, ~tomar duche, ~tomar um duche, banhar-se | tr: bathe; bañar; baigner; bagnare; baden
pentear | tr: comb; peinar; peigner; pettinare; kämmen
escovar | tr: brush; cepillar; brosser; spazzolare; bürsten
barbear, ~fazer a barba, barbear-se, ~se barbear | tr: shave; afeitar; raser; radere; rasieren
maquiar, maquilar, maquilhar, maquiar-se, ~se maquiar, maquilhar-se, ~passar maquiagem | tr: make up; maquillar; maquiller; truccare; schminken
depilar | tr: wax; depilar; épiler; depilare; enthaaren
bronzear, ~tomar sol, ~pegar sol, ~apanhar sol, ~tomar banho de sol | tr: tan, sunbathe; broncear; bronzer; abbronzare; bräunen
massagear, massajar | tr: massage; masajear; masser; massaggiare; massieren
malhar, exercitar-se, ~fazer exercício, ~se exercitar, treinar, ~fazer academia, ~ir à academia, ~ir pra academia, ~ir para a academia, ~ir na academia, ~ir ao ginásio, ~fazer exercícios, ~fazer exercício físico | tr: work out, exercise; ejercitarse; exercer; allenarsi; trainieren
treinar | tr: train; entrenar; entraîner; allenare; trainieren
praticar | tr: practice; practicar; pratiquer; praticare; üben
# The mind
pensar | tr: think; pensar; penser; pensare; denken
saber | tr: know; saber; savoir; sapere; wissen
conhecer | tr: know, meet; conocer; connaître; conoscere; kennen
entender, compreender | tr: understand; entender; comprendre; capire; verstehen
perceber, notar | tr: notice, perceive; percibir; remarquer; notare; bemerken
aprender | tr: learn; aprender; apprendre; imparare; lernen
ensinar, lecionar, ~dar aula | tr: teach; enseñar; enseigner; insegnare; lehren
educar | tr: educate; educar; éduquer; educare; erziehen
estudar | tr: study; estudiar; étudier; studiare; studieren
pesquisar | tr: research; investigar; rechercher; ricercare; forschen
investigar, averiguar | tr: investigate; investigar; enquêter; indagare; ermitteln
analisar, examinar | tr: analyze, examine; analizar; analyser; analizzare; analysieren
descobrir | tr: discover; descubrir; découvrir; scoprire; entdecken
lembrar, recordar, relembrar | tr: remember; recordar; rappeler; ricordare; erinnern
esquecer | tr: forget; olvidar; oublier; dimenticare; vergessen
imaginar | tr: imagine; imaginar; imaginer; immaginare; vorstellen
adivinhar | tr: guess; adivinar; deviner; indovinare; raten
acreditar, crer | tr: believe; creer; croire; credere; glauben
confiar | tr: trust; confiar; confier; fidarsi; vertrauen
duvidar | tr: doubt; dudar; douter; dubitare; zweifeln
desconfiar, suspeitar | tr: suspect; sospechar; soupçonner; sospettare; verdächtigen
decidir | tr: decide; decidir; décider; decidere; entscheiden
escolher, selecionar, optar | tr: choose, select; elegir; choisir; scegliere; wählen
planejar, planear | tr: plan; planear; planifier; pianificare; planen
resolver, solucionar | tr: solve; resolver; résoudre; risolvere; lösen
comparar | tr: compare; comparar; comparer; confrontare; vergleichen
calcular | tr: calculate; calcular; calculer; calcolare; rechnen
contar | tr: count, tell; contar; compter; contare; zählen
somar, adicionar | tr: add; sumar; additionner; sommare; addieren
subtrair | tr: subtract; restar; soustraire; sottrarre; subtrahieren
multiplicar | tr: multiply; multiplicar; multiplier; moltiplicare; multiplizieren
dividir, repartir | tr: divide, split; dividir; diviser; dividere; teilen
errar | tr: err; equivocarse; se tromper; sbagliare; irren
acertar | tr: get right; acertar; réussir; azzeccare; treffen
corrigir | tr: correct; corregir; corriger; correggere; korrigieren
testar | tr: test; probar; tester; testare; testen
verificar, conferir, checar | tr: check, verify; comprobar; vérifier; verificare; prüfen
tentar | tr: try, attempt; intentar; essayer; tentare; versuchen
conseguir, obter | tr: get, obtain; conseguir; obtenir; ottenere; erreichen
desistir | tr: give up, quit; desistir; renoncer; rinunciare; aufgeben
insistir, persistir | tr: insist; insistir; insister; insistere; beharren
querer, desejar | tr: want, wish; querer; vouloir; volere; wollen
precisar, necessitar | tr: need; necesitar; avoir besoin; necessitare; brauchen
preferir | tr: prefer; preferir; préférer; preferire; bevorzugen
esperar, aguardar | tr: wait, hope; esperar; attendre; aspettare; warten
gostar, curtir | tr: like, enjoy; gustar; aimer; piacere; mögen
amar | tr: love; amar; aimer; amare; lieben
adorar | tr: adore, worship; adorar; adorer; adorare; anbeten
admirar | tr: admire; admirar; admirer; ammirare; bewundern
odiar, detestar | tr: hate; odiar; haïr, détester; odiare; hassen
temer, recear | tr: fear; temer; craindre; temere; fürchten
sofrer, padecer | tr: suffer; sufrir; souffrir; soffrire; leiden
assustar, amedrontar | tr: scare, frighten; asustar; effrayer; spaventare; erschrecken
espantar | tr: scare; espantar; épouvanter; spaventare; scheuchen
surpreender | tr: surprise; sorprender; surprendre; sorprendere; überraschen
preocupar | tr: worry; preocupar; inquiéter; preoccupare; sorgen
irritar, enervar | tr: annoy, irritate; irritar; énerver; irritare; ärgern
incomodar, perturbar, importunar | tr: bother, disturb; molestar; déranger; disturbare; stören
acalmar, tranquilizar | tr: calm, soothe; calmar; calmer; calmare; beruhigen
aguentar, suportar, aturar | tr: endure; aguantar; supporter; sopportare; ertragen
arrepender-se, arrepender | tr: regret; arrepentirse; regretter; pentirsi; bereuen
meditar | tr: meditate; meditar; méditer; meditare; meditieren
rezar, orar | tr: pray; rezar; prier; pregare; beten
abençoar, benzer | tr: bless; bendecir; bénir; benedire; segnen
# Speech and arts
falar | tr: speak, talk; hablar; parler; parlare; sprechen
dizer | tr: say, tell; decir; dire; dire; sagen
conversar, papear, bater papo, prosear, dialogar, ~bater um papo, trocar ideia, cavaquear | tr: chat, talk; charlar; bavarder; chiacchierare; plaudern
perguntar, indagar, questionar | tr: ask; preguntar; demander; domandare; fragen
responder | tr: answer, reply; contestar; répondre; rispondere; antworten
pedir, solicitar | tr: ask, request; pedir; demander; chiedere; bitten
implorar, suplicar | tr: beg; suplicar; supplier; implorare; flehen
chamar | tr: call; llamar; appeler; chiamare; rufen
telefonar, ligar | tr: phone, call; telefonear; téléphoner; telefonare; telefonieren
gritar, berrar | tr: shout, scream, yell; gritar; crier; gridare; schreien
sussurrar, cochichar | tr: whisper; susurrar; chuchoter; sussurrare; flüstern
calar, silenciar | tr: hush; callar; taire; tacere; schweigen
assobiar, assoviar | tr: whistle; silbar; siffler; fischiare; pfeifen
cantar | tr: sing; cantar; chanter; cantare; singen
compor | tr: compose; componer; composer; comporre; komponieren
atuar | tr: act; actuar; jouer; recitare; schauspielern
ensaiar | tr: rehearse; ensayar; répéter; provare; proben
imitar | tr: imitate, mimic; imitar; imiter; imitare; nachahmen
dublar | tr: dub; doblar; doubler; doppiare; synchronisieren
ler | tr: read; leer; lire; leggere; lesen
escrever, redigir | tr: write; escribir; écrire; scrivere; schreiben
anotar, ~tomar nota | tr: note; anotar; noter; annotare; notieren
assinar | tr: sign; firmar; signer; firmare; unterschreiben
traduzir | tr: translate; traducir; traduire; tradurre; übersetzen
narrar, relatar | tr: narrate; narrar; raconter; narrare; erzählen
explicar, esclarecer | tr: explain; explicar; expliquer; spiegare; erklären
descrever | tr: describe; describir; décrire; descrivere; beschreiben
mostrar, exibir | tr: show; mostrar; montrer; mostrare; zeigen
apresentar | tr: present, introduce; presentar; présenter; presentare; vorstellen
avisar, alertar, advertir | tr: warn; avisar; avertir; avvisare; warnen
informar, comunicar | tr: inform; informar; informer; informare; informieren
anunciar | tr: announce; anunciar; annoncer; annunciare; ankündigen
comentar | tr: comment; comentar; commenter; commentare; kommentieren
entrevistar | tr: interview; entrevistar; interviewer; intervistare; interviewen
aconselhar | tr: advise; aconsejar; conseiller; consigliare; beraten
sugerir, propor | tr: suggest; sugerir; suggérer; suggerire; vorschlagen
convencer, persuadir | tr: convince; convencer; convaincre; convincere; überzeugen
influenciar | tr: influence; influir; influencer; influenzare; beeinflussen
prometer | tr: promise; prometer; promettre; promettere; versprechen
jurar | tr: swear; jurar; jurer; giurare; schwören
confessar, admitir | tr: confess, admit; confesar; avouer; confessare; gestehen
negar | tr: deny; negar; nier; negare; leugnen
mentir | tr: lie; mentir; mentir; mentire; lügen
fingir, simular | tr: pretend; fingir; feindre; fingere; vortäuschen
enganar, iludir, ludibriar | tr: deceive, fool; engañar; tromper; ingannare; täuschen
reclamar, queixar-se, refilar, ~se queixar | tr: complain; quejarse; se plaindre; lamentarsi; klagen
criticar | tr: criticize; criticar; critiquer; criticare; kritisieren
elogiar | tr: praise; elogiar; louer; lodare; loben
xingar, insultar | tr: insult; insultar; insulter; insultare; beleidigen
zombar, caçoar, zoar, debochar, tirar sarro | tr: mock; burlarse; moquer; deridere; spotten
fofocar, mexericar, fuxicar, coscuvilhar, ~fazer fofoca, cuscar | tr: gossip; chismear; cancaner; spettegolare; tratschen
discutir | tr: argue, discuss; discutir; discuter; discutere; diskutieren
concordar | tr: agree; concordar; approuver; concordare; zustimmen
discordar | tr: disagree; discrepar; désapprouver; dissentire; widersprechen
agradecer | tr: thank; agradecer; remercier; ringraziare; danken
cumprimentar, saudar | tr: greet; saludar; saluer; salutare; grüßen
aplaudir, bater palmas | tr: clap, applaud; aplaudir; applaudir; applaudire; klatschen
# Among people
dar | tr: give; dar; donner; dare; geben
doar | tr: donate; donar; donner; donare; spenden
oferecer, ofertar | tr: offer; ofrecer; offrir; offrire; anbieten
receber | tr: receive; recibir; recevoir; ricevere; empfangen
entregar | tr: deliver; entregar; livrer; consegnare; liefern
enviar, mandar, remeter | tr: send; enviar; envoyer; inviare; senden
devolver, restituir | tr: give back; devolver; rendre; restituire; zurückgeben
emprestar | tr: lend; prestar; prêter; prestare; leihen
compartilhar, partilhar | tr: share; compartir; partager; condividere; teilen
aceitar | tr: accept; aceptar; accepter; accettare; annehmen
recusar, rejeitar | tr: refuse, reject; rechazar; refuser; rifiutare; ablehnen
permitir, autorizar | tr: allow, permit; permitir; permettre; permettere; erlauben
deixar | tr: let, leave; dejar; laisser; lasciare; lassen
proibir, vetar | tr: forbid, ban; prohibir; interdire; vietare; verbieten
impedir | tr: prevent; impedir; empêcher; impedire; verhindern
evitar | tr: avoid; evitar; éviter; evitare; vermeiden
obrigar, forçar | tr: force; obligar; obliger; costringere; zwingen
obedecer | tr: obey; obedecer; obéir; obbedire; gehorchen
respeitar | tr: respect; respetar; respecter; rispettare; respektieren
ajudar, auxiliar | tr: help; ayudar; aider; aiutare; helfen
apoiar | tr: support; apoyar; soutenir; sostenere; unterstützen
cuidar, tomar conta, zelar | tr: care; cuidar; soigner; accudire; pflegen
proteger | tr: protect; proteger; protéger; proteggere; schützen
salvar, resgatar | tr: save, rescue; salvar; sauver; salvare; retten
vigiar | tr: watch, guard; vigilar; surveiller; sorvegliare; bewachen
acompanhar | tr: accompany; acompañar; accompagner; accompagnare; begleiten
abandonar | tr: abandon; abandonar; abandonner; abbandonare; verlassen
convidar | tr: invite; invitar; inviter; invitare; einladen
participar | tr: participate; participar; participer; partecipare; teilnehmen
comemorar, celebrar, festejar | tr: celebrate; celebrar; fêter; festeggiare; feiern
divertir, entreter, divertir-se, ~se divertir | tr: amuse, entertain; divertir; amuser; divertire; unterhalten
brincar | tr: play; jugar; jouer; giocare; spielen
jogar | tr: play; jugar; jouer; giocare; spielen
apostar | tr: bet, gamble; apostar; parier; scommettere; wetten
competir, disputar | tr: compete; competir; concourir; gareggiare; wetteifern
ganhar, vencer | tr: win; ganar; gagner; vincere; gewinnen
derrotar | tr: defeat; derrotar; vaincre; sconfiggere; besiegen
conquistar | tr: conquer; conquistar; conquérir; conquistare; erobern
trapacear, ~fazer batota | tr: cheat; trampear; tricher; barare; schummeln
beijar | tr: kiss; besar; embrasser; baciare; küssen
abraçar | tr: hug, embrace; abrazar; étreindre; abbracciare; umarmen
acariciar, afagar, ~fazer carinho | tr: caress; acariciar; caresser; accarezzare; streicheln
paquerar, flertar, xavecar, azarar | tr: flirt; coquetear; draguer; flirtare; flirten
namorar | tr: date; noviar; fréquenter; amoreggiare; daten
transar, fazer amor, ~fazer sexo, ~ter relações | tr: make love; hacer el amor; faire l'amour; fare l'amore; miteinander schlafen
casar, casar-se, ~se casar | tr: marry, wed; casarse; marier, épouser; sposare; heiraten
trair | tr: betray; traicionar; trahir; tradire; verraten
perdoar, desculpar | tr: forgive; perdonar; pardonner; perdonare; verzeihen
adotar | tr: adopt; adoptar; adopter; adottare; adoptieren
brigar | tr: fight, quarrel; pelear; se disputer; litigare; streiten
lutar, combater, batalhar | tr: fight; luchar; lutter; lottare; kämpfen
atacar | tr: attack; atacar; attaquer; attaccare; angreifen
defender | tr: defend; defender; défendre; difendere; verteidigen
ameaçar | tr: threaten; amenazar; menacer; minacciare; drohen
invadir | tr: invade; invadir; envahir; invadere; eindringen
matar, assassinar | tr: kill, murder; matar; tuer; uccidere; töten
exterminar | tr: exterminate, terminate; exterminar; exterminer; sterminare; ausrotten
vingar | tr: avenge; vengar; venger; vendicare; rächen
roubar, furtar, afanar, surrupiar | tr: steal, rob; robar; voler; rubare; stehlen
sequestrar, raptar | tr: kidnap; secuestrar; enlever; rapire; entführen
prender, aprisionar | tr: arrest; arrestar; arrêter; arrestare; verhaften
libertar | tr: free, liberate; liberar; libérer; liberare; befreien
acusar | tr: accuse; acusar; accuser; accusare; anklagen
julgar | tr: judge; juzgar; juger; giudicare; urteilen
castigar, punir | tr: punish; castigar; punir; punire; bestrafen
governar | tr: govern, rule; gobernar; gouverner; governare; regieren
liderar, chefiar, comandar | tr: lead, command; liderar; commander; comandare; führen
administrar, gerenciar, gerir | tr: manage; administrar; gérer; gestire; verwalten
controlar | tr: control; controlar; contrôler; controllare; kontrollieren
votar | tr: vote; votar; voter; votare; wählen
contratar | tr: hire; contratar; embaucher; assumere; einstellen
demitir, despedir | tr: fire, dismiss; despedir; licencier; licenziare; entlassen
aposentar, aposentar-se, ~se aposentar | tr: retire; jubilar; prendre sa retraite; pensionare; pensionieren
atender | tr: attend; atender; servir; servire; bedienen
comprar, adquirir | tr: buy, purchase; comprar; acheter; comprare; kaufen
vender | tr: sell; vender; vendre; vendere; verkaufen
pagar | tr: pay; pagar; payer; pagare; bezahlen
cobrar | tr: charge; cobrar; facturer; riscuotere; kassieren
custar | tr: cost; costar; coûter; costare; kosten
gastar | tr: spend; gastar; dépenser; spendere; ausgeben
desperdiçar | tr: waste; desperdiciar; gaspiller; sprecare; verschwenden
esbanjar | tr: squander; derrochar; dilapider; sperperare; verprassen
economizar, poupar, ~guardar dinheiro, ~juntar dinheiro, ~poupar dinheiro, ~economizar dinheiro | tr: save; ahorrar; économiser; risparmiare; sparen
investir | tr: invest; invertir; investir; investire; investieren
alugar, arrendar | tr: rent; alquilar; louer; affittare; mieten
negociar | tr: negotiate; negociar; négocier; negoziare; verhandeln
pechinchar, regatear, barganhar | tr: haggle; regatear; marchander; contrattare; feilschen
reservar | tr: book, reserve; reservar; réserver; prenotare; buchen
cancelar, anular | tr: cancel; cancelar; annuler; annullare; absagen
