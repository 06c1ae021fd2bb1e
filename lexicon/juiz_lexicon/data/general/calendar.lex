format: 1
# Times, holidays and celebrations

[geral]
tempo | tr: time; tiempo; temps; tempo; Zeit
segundo, seg, s | is: unidade de tempo | tr: second; segundo; seconde; secondo; Sekunde
minuto, min, mins | is: unidade de tempo | tr: minute; minuto; minute; minuto; Minute
hora, h, hr, hrs, hs | is: unidade de tempo | tr: hour; hora; heure; ora; Stunde
dia | is: unidade de tempo | fam: diário, diurno | tr: day; día; jour; giorno; Tag
semana | is: unidade de tempo | tr: week; semana; semaine; settimana; Woche
mês | is: unidade de tempo | fam: mensal, mesada | tr: month; mes; mois; mese; Monat
ano | is: unidade de tempo | fam: anual | tr: year; año; an, année; anno; Jahr
década | tr: decade; década; décennie; decennio; Jahrzehnt
século | tr: century; siglo; siècle; secolo; Jahrhundert
data | tr: date; fecha; date; data; Datum
momento, instante | tr: moment; momento; moment; momento; Augenblick
época | tr: era, epoch; época; époque; epoca; Epoche
passado | tr: past; pasado; passé; passato; Vergangenheit
futuro, porvir | tr: future; futuro; avenir; futuro; Zukunft
hoje | tr: today; hoy; aujourd'hui; oggi; heute
ontem | tr: yesterday; ayer; hier; ieri; gestern
amanhã | tr: tomorrow; mañana; demain; domani; morgen
agora | tr: now; ahora; maintenant; adesso; jetzt
antes | tr: before; antes; avant; prima; vorher
depois, após | tr: after; después; après; dopo; nachher
sempre, ~o tempo todo, ~toda hora, ~a toda a hora | tr: always; siempre; toujours; sempre; immer
nunca, jamais | tr: never; nunca; jamais; mai; nie
às vezes, de vez em quando, ocasionalmente, ~por vezes, ~vez ou outra, ~de quando em quando | tr: sometimes; a veces; parfois; a volte; manchmal
cedo, cedinho | tr: early; temprano; tôt; presto; früh
# Parts of the day
~parte do dia, ~período do dia | tr: time of day; parte del día; moment de la journée; parte del giorno; Tageszeit
manhã, ~de manhã, ~pela manhã, ~parte da manhã | is: parte do dia | fam: matinal | tr: morning; mañana; matin; mattina; Morgen
tarde, ~de tarde, ~à tarde, ~parte da tarde, ~pela tarde | is: parte do dia | tr: afternoon; tarde; après-midi; pomeriggio; Nachmittag
noite, ~de noite, ~à noite | is: parte do dia | fam: noturno | tr: night; noche; nuit; notte; Nacht
madrugada, ~de madrugada | is: parte do dia | tr: small hours; madrugada; petit matin; notte fonda; Morgengrauen
meio-dia | is: parte do dia | tr: noon, midday; mediodía; midi; mezzogiorno; Mittag
meia-noite | is: parte do dia | tr: midnight; medianoche; minuit; mezzanotte; Mitternacht
amanhecer, nascer do sol, alvorada, aurora, alvorecer | is: parte do dia | tr: dawn, sunrise; amanecer; aube; alba; Sonnenaufgang
pôr do sol, entardecer, crepúsculo, poente, ocaso, sol poente, sol-pôr | is: parte do dia | tr: sunset, twilight; atardecer; crépuscule; tramonto; Sonnenuntergang
# Week, months, seasons
dia da semana | is: dia | tr: weekday; día de la semana; jour de la semaine; giorno della settimana; Wochentag
segunda-feira, segunda, 2ª feira | is: dia da semana | tr: Monday; lunes; lundi; lunedì; Montag
terça-feira, terça, 3ª feira | is: dia da semana | tr: Tuesday; martes; mardi; martedì; Dienstag
quarta-feira, quarta, 4ª feira | is: dia da semana | tr: Wednesday; miércoles; mercredi; mercoledì; Mittwoch
quinta-feira, quinta, 5ª feira | is: dia da semana | tr: Thursday; jueves; jeudi; giovedì; Donnerstag
sexta-feira, sexta, 6ª feira | is: dia da semana | tr: Friday; viernes; vendredi; venerdì; Freitag
sábado | is: dia da semana | tr: Saturday; sábado; samedi; sabato; Samstag
domingo | is: dia da semana | fam: dominical | tr: Sunday; domingo; dimanche; domenica; Sonntag
fim de semana, final de semana, fds, findi, finde | tr: weekend; fin de semana; week-end; fine settimana; Wochenende
janeiro | is: mês | tr: January; enero; janvier; gennaio; Januar
fevereiro | is: mês | tr: February; febrero; février; febbraio; Februar
março | is: mês | tr: March; marzo; mars; marzo; März
abril | is: mês | tr: April; abril; avril; aprile; April
maio | is: mês | tr: May; mayo; mai; maggio; Mai
junho | is: mês | fam: junino | tr: June; junio; juin; giugno; Juni
julho | is: mês | tr: July; julio; juillet; luglio; Juli
agosto | is: mês | tr: August; agosto; août; agosto; August
setembro | is: mês | tr: September; septiembre; septembre; settembre; September
outubro | is: mês | tr: October; octubre; octobre; ottobre; Oktober
novembro | is: mês | tr: November; noviembre; novembre; novembre; November
dezembro | is: mês | tr: December; diciembre; décembre; dicembre; Dezember
estação do ano, estação | tr: season; estación; saison; stagione; Jahreszeit
verão | is: estação do ano | fam: veraneio | tr: summer; verano; été; estate; Sommer
outono | is: estação do ano | tr: autumn, fall; otoño; automne; autunno; Herbst
inverno | is: estação do ano | tr: winter; invierno; hiver; inverno; Winter
primavera | is: estação do ano | tr: spring; primavera; printemps; primavera; Frühling
# Ages
idade | tr: age; edad; âge; età; Alter
infância, meninice | tr: childhood; infancia; enfance; infanzia; Kindheit
adolescência | tr: adolescence; adolescencia; adolescence; adolescenza; Jugendalter
juventude, mocidade | tr: youth; juventud; jeunesse; gioventù; Jugend
velhice, terceira idade | tr: old age; vejez; vieillesse; vecchiaia; Greisenalter
# Holidays
férias | tr: vacation, holidays; vacaciones; vacances; vacanze; Ferien, Urlaub
folga | tr: day off; día libre; congé; riposo; freier Tag
data comemorativa | tr: observance; fecha conmemorativa; commémoration; ricorrenza; Gedenktag
feriado | is: data comemorativa | tr: holiday; festivo; jour férié; festivo; Feiertag
Natal, Dia de Natal | is: feriado, festa | fam: natalino, natalício | tr: Christmas, Xmas; Navidad; Noël; Natale; Weihnachten
Ano-Novo, réveillon, virada do ano, passagem de ano, ~virada de ano, reveillon, Dia de Ano-Novo | is: feriado, festa | tr: New Year; Año Nuevo; Nouvel An; Capodanno; Neujahr, Silvester
Páscoa, Domingo de Páscoa | is: feriado, festa | fam: pascal | tr: Easter; Pascua; Pâques; Pasqua; Ostern
Carnaval, entrudo | is: feriado, festa | tr: carnival; carnaval; carnaval; carnevale; Karneval
Sexta-Feira Santa, Sexta-Feira da Paixão | is: feriado | tr: Good Friday; Viernes Santo; Vendredi saint; Venerdì santo; Karfreitag
Semana Santa | is: feriado | tr: Holy Week; Semana Santa; Semaine sainte; Settimana santa; Karwoche
Corpus Christi, Corpo de Deus | is: feriado | tr: ; ; Fête-Dieu; Corpus Domini; Fronleichnam
Finados, Dia de Finados, Dia dos Mortos | is: feriado | tr: All Souls' Day; Día de Muertos; jour des Morts; giorno dei morti; Allerseelen
Dia do Trabalho, Dia do Trabalhador, Primeiro de Maio, 1º de Maio | is: feriado | tr: Labor Day; Día del Trabajo; fête du Travail; festa del lavoro; Tag der Arbeit
Dia da Independência, Sete de Setembro, 7 de Setembro | is: feriado | tr: Independence Day; Día de la Independencia; fête de l'Indépendance; giorno dell'indipendenza; Unabhängigkeitstag
Dia de Tiradentes, 21 de Abril | is: feriado
Proclamação da República, 15 de Novembro, Quinze de Novembro | is: feriado
Dia da Consciência Negra | is: feriado
Dia das Mães, Dia da Mãe | is: data comemorativa | tr: Mother's Day; Día de la Madre; fête des Mères; festa della mamma; Muttertag
Dia dos Pais, Dia do Pai | is: data comemorativa | tr: Father's Day; Día del Padre; fête des Pères; festa del papà; Vatertag
Dia das Crianças, Dia da Criança | is: data comemorativa | tr: Children's Day; Día del Niño; journée des enfants; festa dei bambini; Kindertag
Dia dos Namorados, Dia de São Valentim | is: data comemorativa | tr: Valentine's Day; San Valentín; Saint-Valentin; San Valentino; Valentinstag
Halloween, Dia das Bruxas | is: data comemorativa, festa | tr: Halloween; Noche de Brujas; Halloween; Halloween; Halloween
Dia de Ação de Graças, Ação de Graças | is: data comemorativa | tr: Thanksgiving; Acción de Gracias; Action de grâce; Ringraziamento; Erntedankfest
# Celebrations
evento | tr: event; evento; événement; evento; Veranstaltung
festa, festejo, comemoração, celebração | is: evento | tr: party, celebration; fiesta; fête; festa; Fest, Feier
festa junina, São João, festa de São João, arraial, arraiá, ~festas juninas, ~festejos juninos | is: festa | tr: June festival; fiesta de San Juan; fête de la Saint-Jean; festa di San Giovanni; Johannisfest
aniversário, níver, festa de aniversário, dia de anos, ~festa de anos, aniver | is: festa | tr: birthday, anniversary; cumpleaños; anniversaire; compleanno; Geburtstag
casamento, matrimônio, casório, boda | is: festa, cerimônia | tr: wedding, marriage; boda; mariage; matrimonio; Hochzeit
noivado | tr: engagement; compromiso; fiançailles; fidanzamento; Verlobung
lua de mel | is: viagem | tr: honeymoon; luna de miel; lune de miel; luna di miele; Flitterwochen
despedida de solteiro | g: despedida de solteira | is: festa | tr: bachelor party; despedida de soltero; enterrement de vie de garçon; addio al celibato; Junggesellenabschied
chá de bebê, chá de fraldas, chá de fralda, baby shower | is: festa | tr: baby shower; baby shower; fête prénatale; baby shower; Babyparty
formatura, colação de grau | is: festa, cerimônia | tr: graduation; graduación; remise des diplômes; laurea; Abschlussfeier
baile | is: festa | tr: ball, prom; baile; bal; ballo; Ball
balada, noitada | is: festa | tr: night out; juerga; soirée; serata; Party
cerimônia, solenidade | is: evento | tr: ceremony; ceremonia; cérémonie; cerimonia; Zeremonie
batizado, batismo | is: cerimônia | tr: baptism, christening; bautizo; baptême; battesimo; Taufe
funeral, enterro, sepultamento | is: cerimônia | tr: funeral, burial; entierro; enterrement; funerale; Beerdigung
velório | is: cerimônia | tr: wake; velatorio; veillée; veglia; Totenwache
desfile | is: evento | tr: parade; desfile; défilé; sfilata; Parade
festival | is: evento | tr: festival; festival; festival; festival; Festival
show, concerto | is: evento | tr: concert, show; concierto; concert; concerto; Konzert
piquenique, picnic | tr: picnic; pícnic; pique-nique; picnic; Picknick
amigo secreto, amigo oculto | is: brincadeira | tr: Secret Santa; amigo invisible; père Noël secret; Babbo Natale segreto; Wichteln
# Spans and frequency
~unidade de tempo
quinzena | is: unidade de tempo
bimestre | is: unidade de tempo
trimestre | is: unidade de tempo
semestre | is: unidade de tempo
milênio | is: unidade de tempo | tr: millennium; milenio; millénaire; millennio; Jahrtausend
anteontem, antes de ontem
véspera | tr: eve; víspera; veille; vigilia; Vorabend
diariamente, ~todo dia, ~todos os dias, ~todo santo dia
semanalmente, ~toda semana, ~todas as semanas, ~uma vez por semana
mensalmente, ~todo mês, ~todos os meses, ~uma vez por mês
anualmente, ~todo ano, ~todos os anos, ~uma vez por ano
raramente, ~quase nunca, ~raras vezes
frequentemente, ~com frequência, ~muitas vezes
geralmente, normalmente, habitualmente, em geral
para sempre, pra sempre, eternamente
fim de tarde, ~final de tarde, ~fim da tarde, ~final da tarde, tardinha, tardezinha | is: parte do dia
anoitecer, cair da noite, noitinha | is: parte do dia | tr: nightfall, dusk; anochecer; tombée de la nuit; imbrunire; Abenddämmerung
manhãzinha, ~de manhã cedo, ~manhã cedo, ~de manhãzinha | is: manhã
hora do almoço, ~hora de almoço, ~horário de almoço | is: parte do dia
feriadão, feriado prolongado | is: feriado
# More feasts
véspera de Natal, noite de Natal, consoada | is: data comemorativa
Dia de Reis | is: data comemorativa
Dia da Mulher, Dia Internacional da Mulher | is: data comemorativa
Dia dos Professores, Dia do Professor | is: data comemorativa
Dia dos Avós | is: data comemorativa
Dia da Mentira, Dia das Mentiras, Primeiro de Abril | is: data comemorativa
Dia de Nossa Senhora Aparecida | is: feriado
Dia de Portugal, Dia de Camões, 10 de Junho | is: feriado
Dia da Liberdade, 25 de Abril | is: feriado
Dia de Todos os Santos | is: feriado
Santos Populares | is: festa
festa de quinze anos, ~festa de 15 anos, festa de debutante, baile de debutante | is: aniversário
festa à fantasia, ~festa de máscaras | is: festa
festa surpresa | is: festa
~aniversário de casamento | is: data comemorativa
~aniversário de namoro | is: data comemorativa
confraternização, confra | is: festa
