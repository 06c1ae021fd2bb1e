format: 1
# The commonest abstract nouns

[geral]
# Life and mind
vida | fam: viver, vital | tr: life; vida; vie; vita; Leben
morte, falecimento, óbito | fam: morrer, mortal | tr: death; muerte; mort; morte; Tod
nascimento | tr: birth; nacimiento; naissance; nascita; Geburt
destino, sina | tr: destiny, fate; destino; destin; destino; Schicksal
sorte | tr: luck; suerte; chance; fortuna; Glück
azar, má sorte | tr: bad luck; mala suerte; malchance; sfortuna; Pech
sonho | tr: dream; sueño; rêve; sogno; Traum
pesadelo | is: sonho | tr: nightmare; pesadilla; cauchemar; incubo; Albtraum
mente | tr: mind; mente; esprit; mente; Verstand
ideia | tr: idea; idea; idée; idea; Idee
pensamento | tr: thought; pensamiento; pensée; pensiero; Gedanke
memória | tr: memory; memoria; mémoire; memoria; Gedächtnis
lembrança, recordação | tr: remembrance; recuerdo; souvenir; ricordo; Erinnerung
imaginação | tr: imagination; imaginación; imagination; immaginazione; Vorstellung
opinião | tr: opinion; opinión; avis; opinione; Meinung
dúvida, incerteza | tr: doubt; duda; doute; dubbio; Zweifel
certeza | tr: certainty; certeza; certitude; certezza; Gewissheit
verdade | tr: truth; verdad; vérité; verità; Wahrheit
mentira, lorota, peta, aldrabice, caô | is: defeito | tr: lie; mentira; mensonge; bugia; Lüge
segredo | fam: secreto | tr: secret; secreto; secret; segreto; Geheimnis
sigilo, confidencialidade | tr: secrecy; sigilo; confidentialité; riservatezza; Geheimhaltung
mistério | tr: mystery; misterio; mystère; mistero; Rätsel
realidade | tr: reality; realidad; réalité; realtà; Wirklichkeit
ilusão | tr: illusion; ilusión; illusion; illusione; Illusion
loucura, maluquice, doidice, insanidade | tr: madness; locura; folie; follia; Wahnsinn
atenção | tr: attention; atención; attention; attenzione; Aufmerksamkeit
cuidado, cautela | tr: care, caution; cuidado; soin; cura; Vorsicht
talento, dom | tr: talent, gift; talento; talent; talento; Begabung
habilidade, destreza | tr: skill, ability; habilidad; habileté; abilità; Fähigkeit
experiência | tr: experience; experiencia; expérience; esperienza; Erfahrung
hábito, costume | tr: habit, custom; costumbre; habitude; abitudine; Gewohnheit
rotina, dia a dia | tr: routine; rutina; routine; routine; Alltag
cotidiano, quotidiano, dia a dia | tr: daily life; día a día; quotidien; quotidiano; Alltag
tradição | tr: tradition; tradición; tradition; tradizione; Tradition
personalidade | tr: personality; personalidad; personnalité; personalità; Persönlichkeit
beleza, formosura | tr: beauty; belleza; beauté; bellezza; Schönheit
aparência | tr: appearance; apariencia; apparence; aspetto; Aussehen
estilo | tr: style; estilo; style; stile; Stil
maravilha | tr: wonder, marvel; maravilla; merveille; meraviglia; Wunder
nome | tr: name; nombre; nom; nome; Name
sobrenome | is: nome | tr: surname; apellido; nom de famille; cognome; Nachname
apelido, alcunha | is: nome | tr: nickname; apodo; surnom; soprannome; Spitzname
# Among people
família | tr: family; familia; famille; famiglia; Familie
relacionamento, relação | tr: relationship; relación; relation; relazione; Beziehung
namoro | is: relacionamento | tr: dating; noviazgo; fréquentation; fidanzamento; Liebschaft
encontro | tr: meeting, date; encuentro, cita; rendez-vous; incontro; Treffen
beijo, beijoca, bjo, bjs | tr: kiss; beso; baiser, bisou; bacio; Kuss
selinho, bitoca | is: beijo | tr: peck; pico; bécot; bacetto; Küsschen
abraço | tr: hug; abrazo; câlin; abbraccio; Umarmung
sexo, transa, relação sexual | tr: sex; sexo; sexe; sesso; Sex
divórcio | tr: divorce; divorcio; divorce; divorzio; Scheidung
traição, infidelidade | tr: betrayal; traición; trahison; tradimento; Verrat
vingança, desforra | tr: revenge, vengeance; venganza; vengeance; vendetta; Rache
perdão | tr: forgiveness, pardon; perdón; pardon; perdono; Vergebung
desculpa | tr: apology, excuse; disculpa; excuse; scusa; Entschuldigung
briga, treta, desentendimento, zaragata, quebra-pau, arranca-rabo | tr: quarrel, fight; pelea; dispute; litigio; Streit
discussão, bate-boca | tr: argument; discusión; discussion; discussione; Diskussion
conversa, papo, bate-papo, diálogo, prosa, cavaqueira | tr: conversation, chat; charla; conversation; conversazione; Gespräch
fofoca, mexerico, fuxico, futrica, coscuvilhice, bisbilhotice, fofocagem | tr: gossip; chisme; potin; pettegolezzo; Klatsch
pergunta, questão | tr: question; pregunta; question; domanda; Frage
resposta | tr: answer; respuesta; réponse; risposta; Antwort
mensagem, recado | tr: message; mensaje; message; messaggio; Nachricht
notícia | tr: news; noticia; nouvelle; notizia; Nachricht
informação | tr: information; información; information; informazione; Information
comunicação | tr: communication; comunicación; communication; comunicazione; Kommunikation
aviso, alerta, advertência | tr: warning; aviso; avertissement; avviso; Warnung
conselho | tr: advice, council; consejo; conseil; consiglio; Rat
dica | tr: tip, hint; pista; astuce; suggerimento; Tipp
promessa | tr: promise; promesa; promesse; promessa; Versprechen
elogio | tr: compliment; elogio; compliment; complimento; Lob
ajuda, auxílio | tr: help, aid; ayuda; aide; aiuto; Hilfe
socorro | is: ajuda | tr: help; socorro; secours; soccorso; Hilfe
presente, prenda | tr: gift, present; regalo; cadeau; regalo; Geschenk
visita | tr: visit; visita; visite; visita; Besuch
despedida | tr: farewell; despedida; adieu; addio; Abschied
reunião | tr: meeting; reunión; réunion; riunione; Sitzung
grupo | tr: group; grupo; groupe; gruppo; Gruppe
multidão | tr: crowd; multitud; foule; folla; Menge
fila | tr: queue, line; cola; file; fila; Schlange
união | tr: union; unión; union; unione; Union
povo | tr: people; pueblo; peuple; popolo; Volk
sociedade | tr: society; sociedad; société; società; Gesellschaft
# Work and money
trabalho, emprego, serviço, trampo, labuta, batente | tr: work, job; trabajo; travail; lavoro; Arbeit
profissão, ofício, ocupação | tr: profession; profesión; métier; professione; Beruf
carreira | tr: career; carrera; carrière; carriera; Karriere
tarefa | tr: task; tarea; tâche; compito; Aufgabe
desemprego | tr: unemployment; desempleo; chômage; disoccupazione; Arbeitslosigkeit
aposentadoria, reforma, aposentação | tr: retirement; jubilación; retraite; pensione; Rente
greve | tr: strike; huelga; grève; sciopero; Streik
negócio | tr: business, deal; negocio; affaire; affare; Geschäft
comércio | tr: trade, commerce; comercio; commerce; commercio; Handel
agricultura, lavoura | tr: agriculture, farming; agricultura; agriculture; agricoltura; Landwirtschaft
colheita, safra | tr: harvest; cosecha; récolte; raccolto; Ernte
construção, obra | tr: construction; construcción; construction; costruzione; Bau
dinheiro, grana, bufunfa, dindim, din-din, guita | tr: money, cash; dinero; argent; denaro, soldi; Geld
salário, ordenado, remuneração, vencimento | tr: salary, wage; sueldo; salaire; stipendio; Gehalt
mesada | tr: allowance; paga; argent de poche; paghetta; Taschengeld
gorjeta | tr: tip; propina; pourboire; mancia; Trinkgeld
preço, custo | tr: price, cost; precio; prix; prezzo; Preis
valor | tr: value; valor; valeur; valore; Wert
pagamento | tr: payment; pago; paiement; pagamento; Zahlung
Pix | is: pagamento
conta | tr: bill, account; cuenta; compte; conto; Rechnung
dívida | tr: debt; deuda; dette; debito; Schulden
crédito | tr: credit; crédito; crédit; credito; Kredit
empréstimo | tr: loan; préstamo; prêt; prestito; Darlehen
imposto, tributo | tr: tax; impuesto; impôt; tassa; Steuer
multa, coima | tr: fine; multa; amende; multa; Bußgeld
aluguel, aluguer | tr: rent; alquiler; loyer; affitto; Miete
desconto, abatimento | tr: discount; descuento; remise; sconto; Rabatt
promoção, liquidação | tr: sale, promotion; oferta; soldes; saldi; Angebot
venda | tr: sale; venta; vente; vendita; Verkauf
lucro | tr: profit; ganancia; bénéfice; profitto; Gewinn
prejuízo | tr: loss; pérdida; perte; perdita; Verlust
perda | tr: loss; pérdida; perte; perdita; Verlust
despesa, gasto | tr: expense; gasto; dépense; spesa; Ausgabe
investimento | tr: investment; inversión; investissement; investimento; Investition
poupança | tr: savings; ahorro; épargne; risparmio; Ersparnis
herança | tr: inheritance; herencia; héritage; eredità; Erbe
riqueza, fortuna | tr: wealth, fortune; riqueza; richesse; ricchezza; Reichtum
pobreza | tr: poverty; pobreza; pauvreté; povertà; Armut
miséria | is: pobreza | tr: misery; miseria; misère; miseria; Elend
luxo | tr: luxury; lujo; luxe; lusso; Luxus
conforto, comodidade | tr: comfort; comodidad; confort; comodità; Komfort
prêmio | tr: prize, award; premio; prix; premio; Preis
sucesso, êxito | tr: success; éxito; succès; successo; Erfolg
fracasso, fiasco | tr: failure; fracaso; échec; fallimento; Misserfolg
fama | tr: fame; fama; célébrité; fama; Ruhm
# Power, law and conflict
poder | tr: power; poder; pouvoir; potere; Macht
política | tr: politics; política; politique; politica; Politik
governo | tr: government; gobierno; gouvernement; governo; Regierung
eleição | tr: election; elección; élection; elezione; Wahl
voto | tr: vote; voto; vote; voto; Stimme
democracia | tr: democracy; democracia; démocratie; democrazia; Demokratie
ditadura | tr: dictatorship; dictadura; dictature; dittatura; Diktatur
república | tr: republic; república; république; repubblica; Republik
monarquia | tr: monarchy; monarquía; monarchie; monarchia; Monarchie
revolução | tr: revolution; revolución; révolution; rivoluzione; Revolution
independência | tr: independence; independencia; indépendance; indipendenza; Unabhängigkeit
liberdade | tr: freedom, liberty; libertad; liberté; libertà; Freiheit
igualdade | tr: equality; igualdad; égalité; uguaglianza; Gleichheit
escravidão, escravatura | tr: slavery; esclavitud; esclavage; schiavitù; Sklaverei
justiça | tr: justice; justicia; justice; giustizia; Gerechtigkeit
lei | tr: law; ley; loi; legge; Gesetz
regra, norma | tr: rule; regla; règle; regola; Regel
ordem | tr: order; orden; ordre; ordine; Ordnung
castigo, punição | tr: punishment; castigo; punition; punizione; Strafe
crime, delito | tr: crime; crimen; crime; crimine; Verbrechen
roubo, furto | is: crime | tr: theft, robbery; robo; vol; furto; Diebstahl
assalto | is: roubo | tr: holdup; asalto; braquage; rapina; Überfall
assassinato, homicídio, assassínio | is: crime | tr: murder; asesinato; meurtre; omicidio; Mord
sequestro, rapto | is: crime | tr: kidnapping; secuestro; enlèvement; rapimento; Entführung
corrupção | is: crime | tr: corruption; corrupción; corruption; corruzione; Korruption
violência | tr: violence; violencia; violence; violenza; Gewalt
guerra | tr: war; guerra; guerre; guerra; Krieg
batalha | tr: battle; batalla; bataille; battaglia; Schlacht
paz | fam: pacífico | tr: peace; paz; paix; pace; Frieden
exército | tr: army; ejército; armée; esercito; Armee
ataque | tr: attack; ataque; attaque; attacco; Angriff
defesa | tr: defense; defensa; défense; difesa; Verteidigung
tiro, disparo | tr: shot; disparo; tir; sparo; Schuss
soco, murro | tr: punch; puñetazo; coup de poing; pugno; Faustschlag
tapa, bofetada, tabefe, estalada, chapada | tr: slap; bofetada; gifle; schiaffo; Ohrfeige
explosão, estouro | tr: explosion; explosión; explosion; esplosione; Explosion
segurança | tr: safety, security; seguridad; sécurité; sicurezza; Sicherheit
proteção | tr: protection; protección; protection; protezione; Schutz
perigo, risco | tr: danger, risk; peligro; danger; pericolo; Gefahr
acidente | tr: accident; accidente; accident; incidente; Unfall
emergência, urgência | tr: emergency; emergencia; urgence; emergenza; Notfall
resgate, salvamento | tr: rescue; rescate; sauvetage; salvataggio; Rettung
fuga | tr: escape; huida; fuite; fuga; Flucht
controle, controlo | tr: control; control; contrôle; controllo; Kontrolle
# Doings
início, começo, princípio | tr: beginning, start; comienzo; début; inizio; Anfang
fim, final, término | tr: end; fin; fin; fine; Ende
pausa, intervalo | tr: pause, break; pausa; pause; pausa; Pause
mudança, alteração | tr: change; cambio; changement; cambiamento; Änderung
escolha, opção | tr: choice; elección; choix; scelta; Wahl
decisão | tr: decision; decisión; décision; decisione; Entscheidung
plano | tr: plan; plan; plan; piano; Plan
projeto | tr: project; proyecto; projet; progetto; Projekt
objetivo, meta | tr: goal, aim; objetivo; objectif; obiettivo; Ziel
missão | tr: mission; misión; mission; missione; Mission
desafio | tr: challenge; desafío; défi; sfida; Herausforderung
oportunidade, chance | tr: opportunity, chance; oportunidad; occasion; opportunità; Gelegenheit
problema | tr: problem, trouble; problema; problème; problema; Problem
solução | tr: solution; solución; solution; soluzione; Lösung
erro, engano, equívoco | tr: mistake, error; error; erreur; errore; Fehler
motivo, razão, causa, porquê | tr: reason, cause; razón; raison; ragione; Grund
resultado | tr: result; resultado; résultat; risultato; Ergebnis
exemplo | tr: example; ejemplo; exemple; esempio; Beispiel
diferença | tr: difference; diferencia; différence; differenza; Unterschied
invenção, invento | tr: invention; invento; invention; invenzione; Erfindung
descoberta, descobrimento | tr: discovery; descubrimiento; découverte; scoperta; Entdeckung
bagunça, desordem, desorganização, zorra, desarrumação, baderna | tr: mess; desorden; désordre; disordine; Unordnung
pressa, correria | tr: hurry, rush; prisa; hâte; fretta; Eile
atraso, demora | tr: delay; retraso; retard; ritardo; Verspätung
movimento | tr: movement, motion; movimiento; mouvement; movimento; Bewegung
equilíbrio | tr: balance; equilibrio; équilibre; equilibrio; Gleichgewicht
passo | tr: step; paso; pas; passo; Schritt
queda, tombo | tr: fall; caída; chute; caduta; Sturz
voo | tr: flight; vuelo; vol; volo; Flug
transporte | tr: transport; transporte; transport; trasporto; Transport
trânsito, tráfego | tr: traffic; tráfico; circulation; traffico; Verkehr
engarrafamento, congestionamento | is: trânsito | tr: traffic jam; atasco; embouteillage; ingorgo; Stau
carona, boleia | tr: ride, lift; aventón; auto-stop; passaggio; Mitfahrt
entrega | tr: delivery; entrega; livraison; consegna; Lieferung
endereço, morada | tr: address; dirección; adresse; indirizzo; Adresse
imagem, figura | tr: image, picture; imagen; image; immagine; Bild
símbolo | tr: symbol; símbolo; symbole; simbolo; Symbol
sinal | tr: sign, signal; señal; signe; segnale; Zeichen
marca | tr: brand, mark; marca; marque; marca; Marke
código | tr: code; código; code; codice; Code
lista | tr: list; lista; liste; lista; Liste
receita | tr: recipe; receta; recette; ricetta; Rezept
sistema | tr: system; sistema; système; sistema; System
coisa, treco, troço | tr: thing; cosa; chose; cosa; Ding
jeito, modo, maneira | tr: way, manner; manera; manière; modo; Weise
assunto, tema, tópico | tr: topic, theme; tema; sujet; argomento; Thema
fase, etapa | tr: phase, stage; etapa; étape; fase; Phase
estágio | tr: internship; pasantía; stage; tirocinio; Praktikum
origem | tr: origin; origen; origine; origine; Ursprung
acordo, pacto, trato | tr: agreement, deal; acuerdo; accord; accordo; Abkommen
compromisso | tr: commitment; compromiso; engagement; impegno; Verpflichtung
entrevista | tr: interview; entrevista; entretien; intervista; Interview
discurso | tr: speech; discurso; discours; discorso; Rede
imprensa | tr: press; prensa; presse; stampa; Presse
crise | tr: crisis; crisis; crise; crisi; Krise
protesto, manifestação | tr: protest; protesta; manifestation; protesta; Protest
revolta, rebelião | tr: revolt, rebellion; revuelta; révolte; rivolta; Aufstand
ameaça | tr: threat; amenaza; menace; minaccia; Drohung
fraude | is: crime | tr: fraud; fraude; fraude; frode; Betrug
trapaça, batota, falcatrua | tr: cheating; trampa; triche; imbroglio; Schummelei
suborno, propina | is: corrupção | tr: bribe; soborno; pot-de-vin; tangente; Bestechung
caos | tr: chaos; caos; chaos; caos; Chaos
tragédia | tr: tragedy; tragedia; tragédie; tragedia; Tragödie
esforço, empenho | tr: effort; esfuerzo; effort; sforzo; Anstrengung
progresso, avanço | tr: progress; progreso; progrès; progresso; Fortschritt
glória | tr: glory; gloria; gloire; gloria; Ruhm
recompensa | tr: reward; recompensa; récompense; ricompensa; Belohnung
sorteio | tr: draw, raffle; sorteo; tirage; sorteggio; Verlosung
leilão | tr: auction; subasta; enchère; asta; Versteigerung
truque | tr: trick; truco; tour; trucco; Trick
besteira, bobagem, asneira, disparate, tolice, parvoíce, baboseira, bobeira | tr: nonsense; tontería; bêtise; sciocchezza; Unsinn
boato, rumor | tr: rumor; rumor; rumeur; diceria; Gerücht
mania | tr: quirk; manía; manie; mania; Marotte
gesto | tr: gesture; gesto; geste; gesto; Geste
choque | tr: shock; choque; choc; scossa; Schock
cópia, réplica | tr: copy; copia; copie; copia; Kopie
título | tr: title; título; titre; titolo; Titel
assinatura | tr: signature; firma; signature; firma; Unterschrift
horário | tr: schedule; horario; horaire; orario; Zeitplan
reciclagem | tr: recycling; reciclaje; recyclage; riciclaggio; Recycling
luto | tr: mourning; luto; deuil; lutto; Trauer
# Common nouns of thought and dealings
fato, facto | tr: fact; hecho; fait; fatto; Tatsache
detalhe, pormenor | tr: detail; detalle; détail; dettaglio; Einzelheit
contato, contacto | tr: contact; contacto; contact; contatto; Kontakt
conexão, ligação | tr: connection; conexión; connexion; connessione; Verbindung
vínculo, elo | tr: bond; vínculo; lien; legame; Bindung
apoio, suporte, amparo | tr: support; apoyo; soutien; sostegno; Unterstützung
incentivo, estímulo | tr: incentive; incentivo; incitation; incentivo; Anreiz
intenção, intuito, propósito | tr: intention, purpose; intención; intention; intenzione; Absicht
sugestão, proposta | tr: suggestion; sugerencia; suggestion; suggerimento; Vorschlag
permissão, autorização | tr: permission; permiso; permission; permesso; Erlaubnis
reclamação, queixa | tr: complaint; queja; plainte; reclamo; Beschwerde
ofensa, insulto, xingamento | tr: insult; insulto; insulte; insulto; Beleidigung
bronca, raspanete, esporro, repreensão | tr: scolding; regaño; réprimande; sgridata; Schelte
surra, sova, tareia, coça | tr: beating; paliza; raclée; botte; Prügel
confusão, tumulto, rebuliço, alvoroço | tr: confusion; confusión; confusion; confusione; Verwirrung
conflito, confronto | tr: conflict; conflicto; conflit; conflitto; Konflikt
polêmica, controvérsia | tr: controversy; polémica; polémique; polemica; Kontroverse
massacre, chacina, matança | is: crime | tr: massacre; masacre; massacre; massacro; Massaker
colisão, batida, embate | is: acidente | tr: crash, collision; colisión; collision; collisione; Zusammenstoß
dano, estrago | tr: damage; daño; dégât; danno; Schaden
vantagem, benefício | tr: advantage; ventaja; avantage; vantaggio; Vorteil
consequência, efeito | tr: consequence, effect; consecuencia; conséquence; conseguenza; Folge
tipo, espécie | tr: type, kind; tipo; type; tipo; Art
significado, sentido | tr: meaning; significado; signification; significato; Bedeutung
resumo, síntese | tr: summary; resumen; résumé; riassunto; Zusammenfassung
enredo, trama | tr: plot; trama; intrigue; trama; Handlung
estória, história | tr: story; historia; histoire; storia; Geschichte
lema, slogan | tr: motto; lema; devise; motto; Motto
logotipo, logo, logomarca, logótipo | tr: logo; logotipo; logo; logo; Logo
estratégia, tática | tr: strategy; estrategia; stratégie; strategia; Strategie
hipótese, suposição | tr: hypothesis; hipótesis; hypothèse; ipotesi; Hypothese
ponto de vista, perspectiva, perspetiva | tr: point of view; punto de vista; point de vue; punto di vista; Standpunkt
comportamento, conduta | tr: behavior; comportamiento; comportement; comportamento; Verhalten
desempenho, performance, rendimento | tr: performance; rendimiento; performance; prestazione; Leistung
melhora, melhoria | tr: improvement; mejora; amélioration; miglioramento; Verbesserung
aprendizado, aprendizagem | tr: learning; aprendizaje; apprentissage; apprendimento; Lernen
conquista, realização | tr: achievement; logro; réussite; conquista; Errungenschaft
auge, ápice, apogeu | tr: peak; auge; apogée; apice; Höhepunkt
troca, permuta | tr: exchange; intercambio; échange; scambio; Tausch
volta, retorno, regresso | tr: return; vuelta; retour; ritorno; Rückkehr
trajeto, percurso, itinerário | tr: route; trayecto; trajet; percorso; Strecke
estadia, estada | tr: stay; estancia; séjour; soggiorno; Aufenthalt
convívio, convivência | tr: coexistence; convivencia; vie commune; convivenza; Zusammenleben
quantia, montante | tr: amount; cantidad; montant; importo; Betrag
parcela, prestação | tr: installment; cuota; mensualité; rata; Rate
taxa, tarifa | tr: fee; tarifa; tarif; tariffa; Gebühr
demissão, despedimento | tr: dismissal; despido; licenciement; licenziamento; Entlassung
cadastro, registro, registo | tr: registration; registro; enregistrement; registrazione; Registrierung
inscrição, matrícula | tr: enrollment; inscripción; inscription; iscrizione; Anmeldung
planejamento, planeamento | tr: planning; planificación; planification; pianificazione; Planung
conserto, reparo, reparação | tr: repair; arreglo; réparation; riparazione; Reparatur
falta, escassez, carência | tr: lack; falta; manque; mancanza; Mangel
excesso, exagero | tr: excess; exceso; excès; eccesso; Übermaß
vestígio, rastro, rasto | tr: trace; rastro; trace; traccia; Spur
armadilha (cilada), cilada, emboscada | tr: trap; trampa; piège; trappola; Falle
gangue, gang, quadrilha, bando | tr: gang; pandilla; gang; banda; Bande
turma, galera, malta, pessoal | tr: gang, crowd; pandilla; bande; compagnia; Clique
postagem, post, publicação | tr: post; publicación; publication; post; Beitrag
telefonema, ligação, chamada | tr: phone call; llamada; appel; telefonata; Anruf
paquera, flerte, flirt, xaveco | tr: flirting; coqueteo; flirt; flirt; Flirt
separação, término, rompimento | tr: breakup; ruptura; rupture; separazione; Trennung
adultério | is: traição | tr: adultery; adulterio; adultère; adulterio; Ehebruch
pegadinha, trote | is: brincadeira | tr: prank; broma; farce; scherzo; Streich
gafe, mico | tr: gaffe; metedura de pata; gaffe; gaffe; Fauxpas
