format: 1
# Countries and territories.
[lugar]
# The Americas
Brasil, República Federativa do Brasil | is: país | in: América do Sul, Mercosul | fam: brasileiro, brasilidade, brasileirão, abrasileirar, brazuca, brasilianista, Brasília | geo: BR | tr: Brazil; Brasil; Brésil; Brasile; Brasilien
Argentina | is: país | in: América do Sul, Mercosul | fam: argentino | geo: AR | tr: Argentina; Argentina; Argentine; Argentina; Argentinien
Uruguai | is: país | in: América do Sul, Mercosul | fam: uruguaio | geo: UY | tr: Uruguay; Uruguay; Uruguay; Uruguay; Uruguay
Paraguai | is: país | in: América do Sul, Mercosul | fam: paraguaio | geo: PY | tr: Paraguay; Paraguay; Paraguay; Paraguay; Paraguay
Chile | is: país | in: América do Sul | fam: chileno | geo: CL | tr: Chile; Chile; Chili; Cile; Chile
Chile (com as ilhas)
Bolívia | is: país | in: América do Sul, Mercosul | fam: boliviano | geo: BO | tr: Bolivia; Bolivia; Bolivie; Bolivia; Bolivien
Peru | is: país | in: América do Sul | fam: peruano | geo: PE | tr: Peru; Perú; Pérou; Perù; Peru
Equador | is: país | in: América do Sul | fam: equatoriano, equatorial | geo: EC | tr: Ecuador; Ecuador; Équateur; Ecuador; Ecuador
Colômbia | is: país | in: América do Sul | fam: colombiano | geo: CO | tr: Colombia; Colombia; Colombie; Colombia; Kolumbien
Venezuela | is: país | in: América do Sul | fam: venezuelano | geo: VE | tr: Venezuela; Venezuela; Venezuela; Venezuela; Venezuela
Guiana | is: país | in: América do Sul | not: América Latina | fam: guianense, guianês | geo: GY | tr: Guyana; Guyana; Guyana; Guyana; Guyana
Suriname | is: país | in: América do Sul | not: América Latina | fam: surinamês | geo: SR | tr: Suriname; Surinam; Suriname; Suriname; Surinam
Guiana Francesa | is: território, país | in: América do Sul | fam: guianense | geo: GF | tr: French Guiana; Guayana Francesa; Guyane; Guyana francese; Französisch-Guayana
Ilhas Malvinas, Malvinas, Falklands, Ilhas Falkland | is: arquipélago, território | in: América do Sul, Oceano Atlântico | not: América Latina | fam: malvinense | geo: FK | tr: Falkland Islands; Malvinas; Malouines; Falkland; Falklandinseln
Estados Unidos, EUA, Estados Unidos da América, States, USA | is: país | in: América do Norte | fam: estadunidense, estado-unidense | geo: US | tr: United States, USA; Estados Unidos; États-Unis; Stati Uniti; Vereinigte Staaten
Estados Unidos (com as ilhas), EUA, Estados Unidos da América, States, USA
Canadá | is: país | in: América do Norte | fam: canadense, canadiano | geo: CA | tr: Canada; Canadá; Canada; Canada; Kanada
México | is: país | in: América do Norte, América Latina | fam: mexicano | geo: MX | tr: Mexico; México; Mexique; Messico; Mexiko
Groenlândia, Gronelândia, Groelândia | is: ilha, território, país | in: América do Norte, Ártico | fam: groenlandês | geo: GL | tr: Greenland; Groenlandia; Groenland; Groenlandia; Grönland
Bermudas, Ilhas Bermudas | is: arquipélago, território | in: América do Norte, Oceano Atlântico | fam: bermudense | geo: BM | tr: Bermuda; Bermudas; Bermudes; Bermuda; Bermuda
Guatemala | is: país | in: América Central | fam: guatemalteco | geo: GT | tr: Guatemala; Guatemala; Guatemala; Guatemala; Guatemala
Belize | is: país | in: América Central, Caribe | not: América Latina | fam: belizenho | geo: BZ | tr: Belize; Belice; Belize; Belize; Belize
Honduras | is: país | in: América Central | fam: hondurenho | geo: HN | tr: Honduras; Honduras; Honduras; Honduras; Honduras
El Salvador | is: país | in: América Central | fam: salvadorenho | geo: SV | tr: El Salvador; El Salvador; Salvador; El Salvador; El Salvador
Nicarágua | is: país | in: América Central | fam: nicaraguense | geo: NI | tr: Nicaragua; Nicaragua; Nicaragua; Nicaragua; Nicaragua
Costa Rica | is: país | in: América Central | fam: costa-riquenho, costarriquenho, costarriquense | geo: CR | tr: Costa Rica; Costa Rica; Costa Rica; Costa Rica; Costa Rica
Panamá | is: país | in: América Central | fam: panamenho | geo: PA | tr: Panama; Panamá; Panama; Panama; Panama
Cuba | is: país, ilha | in: Antilhas | fam: cubano | geo: CU | tr: Cuba; Cuba; Cuba; Cuba; Kuba
Jamaica | is: país, ilha | in: Antilhas | not: América Latina | fam: jamaicano | geo: JM | tr: Jamaica; Jamaica; Jamaïque; Giamaica; Jamaika
Haiti | is: país | in: Antilhas | fam: haitiano | geo: HT | tr: Haiti; Haití; Haïti; Haiti; Haiti
República Dominicana | is: país | in: Antilhas | fam: dominicano | geo: DO | tr: Dominican Republic; República Dominicana; République dominicaine; Repubblica Dominicana; Dominikanische Republik
Porto Rico | is: ilha, território, país | in: Antilhas | fam: porto-riquenho | geo: PR | tr: Puerto Rico; Puerto Rico; Porto Rico; Porto Rico; Puerto Rico
Bahamas | is: país, arquipélago | in: Antilhas | not: América Latina | fam: bahamense | geo: BS | tr: Bahamas; Bahamas; Bahamas; Bahamas; Bahamas
Barbados | is: país, ilha | in: Antilhas | not: América Latina | fam: barbadiano | geo: BB | tr: Barbados; Barbados; Barbade; Barbados; Barbados
Trinidad e Tobago, Trindade e Tobago, Trinidad | is: país, ilha | in: Antilhas | not: América Latina | fam: trinitário, trinidadiano | geo: TT | tr: Trinidad and Tobago; Trinidad y Tobago; Trinité-et-Tobago; Trinidad e Tobago; Trinidad und Tobago
Granada (país) | is: país, ilha | in: Antilhas | fam: granadino | geo: GD | tr: Grenada; Granada; Grenade; Grenada; Grenada
Santa Lúcia | is: país, ilha | in: Antilhas | not: América Latina | fam: santa-lucense | geo: LC | tr: Saint Lucia; Santa Lucía; Sainte-Lucie; Santa Lucia; St. Lucia
Dominica | is: país, ilha | in: Antilhas | not: América Latina | fam: dominiquense | geo: DM | tr: Dominica; Dominica; Dominique; Dominica; Dominica
Antígua e Barbuda, Antígua | is: país, ilha | in: Antilhas | not: América Latina | fam: antiguano | geo: AG | tr: Antigua and Barbuda; Antigua y Barbuda; Antigua-et-Barbuda; Antigua e Barbuda; Antigua und Barbuda
São Cristóvão e Névis, São Cristóvão e Neves, Saint Kitts e Nevis | is: país, ilha | in: Antilhas | not: América Latina | fam: são-cristovense | geo: KN | tr: Saint Kitts and Nevis; San Cristóbal y Nieves; Saint-Christophe-et-Niévès; Saint Kitts e Nevis; St. Kitts und Nevis
São Vicente e Granadinas | is: país, ilha | in: Antilhas | not: América Latina | fam: são-vicentino | geo: VC | tr: Saint Vincent; San Vicente; Saint-Vincent; Saint Vincent; St. Vincent
Aruba | is: ilha, país | in: Antilhas | not: América Latina | fam: arubano | geo: AW | tr: Aruba; Aruba; Aruba; Aruba; Aruba
Curaçao, Curaçau | is: ilha, país | in: Antilhas | not: América Latina | fam: curaçauense | geo: CW | tr: Curacao; Curazao; Curaçao; Curaçao; Curaçao
Ilhas Cayman, Cayman, Ilhas Caimã | is: arquipélago, território, paraíso fiscal | in: Antilhas | not: América Latina | fam: caimanês | geo: KY | tr: Cayman Islands; Islas Caimán; îles Caïmans; Isole Cayman; Kaimaninseln
Martinica | is: ilha, território | in: Antilhas | fam: martinicano | geo: MQ | tr: Martinique; Martinica; Martinique; Martinica; Martinique
Guadalupe | is: ilha, território | in: Antilhas | fam: guadalupense | geo: GP | tr: Guadeloupe; Guadalupe; Guadeloupe; Guadalupa; Guadeloupe
Ilhas Virgens | is: arquipélago, território | in: Antilhas | not: América Latina | geo: VI | tr: Virgin Islands; Islas Vírgenes; îles Vierges; Isole Vergini; Jungferninseln
Saint Martin, Sint Maarten | is: ilha | in: Antilhas
Saint Barth, São Bartolomeu | is: ilha | in: Antilhas
Turks e Caicos | is: arquipélago | in: Antilhas | geo: TC
# Europe
Portugal | is: país | in: Península Ibérica, União Europeia | fam: português, portuga, aportuguesar | geo: PT | tr: Portugal; Portugal; Portugal; Portogallo; Portugal
Portugal (com as ilhas) | in: Europa Ocidental, União Europeia
Espanha | is: país, reino | in: Península Ibérica, União Europeia | fam: espanhol, ?hispânico, ?hispano | geo: ES | tr: Spain; España; Espagne; Spagna; Spanien
Espanha (com as ilhas) | in: Europa Ocidental, União Europeia
França | is: país | in: União Europeia, Europa Ocidental | fam: francês, afrancesado, francófono, franco | geo: FR | tr: France; Francia; France; Francia; Frankreich
Itália | is: país, península | in: União Europeia, Europa Ocidental | fam: italiano, ítalo, itálico, italianizar | geo: IT | tr: Italy; Italia; Italie; Italia; Italien
Alemanha | is: país | in: União Europeia, Europa Ocidental | fam: alemão, alemã | geo: DE | tr: Germany; Alemania; Allemagne; Germania; Deutschland
Alemanha (dividida) | in: Europa
Reino Unido, Grã-Bretanha, UK | is: país, reino, ilha | in: Europa Ocidental | geo: GB | tr: United Kingdom, Great Britain, Britain; Reino Unido; Royaume-Uni; Regno Unito; Großbritannien
Inglaterra | is: país, reino | in: Reino Unido | fam: inglês, ?anglo | geo: GB.ENG | tr: England; Inglaterra; Angleterre; Inghilterra; England
Escócia | is: país | in: Reino Unido | fam: escocês | geo: GB.SCT | tr: Scotland; Escocia; Écosse; Scozia; Schottland
País de Gales, Gales | is: país | in: Reino Unido | fam: galês | geo: GB.WLS | tr: Wales; Gales; pays de Galles; Galles; Wales
Irlanda do Norte | is: país | in: Reino Unido | fam: norte-irlandês, irlandês | geo: GB.NIR | tr: Northern Ireland; Irlanda del Norte; Irlande du Nord; Irlanda del Nord; Nordirland
Irlanda, República da Irlanda, Eire | is: país, ilha | in: União Europeia, Europa Ocidental | fam: irlandês | geo: IE | tr: Ireland; Irlanda; Irlande; Irlanda; Irland
Holanda, Países Baixos | is: país, reino | in: União Europeia, Europa Ocidental | fam: holandês | geo: NL | tr: Netherlands, Holland; Holanda; Pays-Bas, Hollande; Olanda; Niederlande
Bélgica | is: país, reino | in: União Europeia, Europa Ocidental | fam: belga | geo: BE | tr: Belgium; Bélgica; Belgique; Belgio; Belgien
Luxemburgo | is: país | in: União Europeia, Europa Ocidental | fam: luxemburguês | geo: LU | tr: Luxembourg; Luxemburgo; Luxembourg; Lussemburgo; Luxemburg
Suíça | is: país | in: Europa Ocidental | fam: suíço | geo: CH | tr: Switzerland; Suiza; Suisse; Svizzera; Schweiz
Áustria | is: país | in: União Europeia, Europa Ocidental | fam: austríaco | geo: AT | tr: Austria; Austria; Autriche; Austria; Österreich
Liechtenstein, Listenstaine | is: principado | in: Europa | fam: liechtensteinense | geo: LI | tr: Liechtenstein; Liechtenstein; Liechtenstein; Liechtenstein; Liechtenstein
Mônaco, Principado de Mônaco, Mónaco | is: principado, cidade | in: Europa | fam: monegasco | geo: MC | tr: Monaco; Mónaco; Monaco; Monaco; Monaco
Andorra | is: principado | in: Península Ibérica | fam: andorrano | geo: AD | tr: Andorra; Andorra; Andorre; Andorra; Andorra
Vaticano, Cidade do Vaticano, Santa Sé | is: país, cidade, ponto turístico | in: Roma | not: União Europeia | fam: vaticanista | geo: VA | tr: Vatican; Vaticano; Vatican; Vaticano; Vatikan
San Marino, São Marinho | is: país | in: Europa | fam: samarinês | geo: SM | tr: San Marino; San Marino; Saint-Marin; San Marino; San Marino
Malta | is: país, ilha | in: Europa, Mar Mediterrâneo, União Europeia | fam: maltês | geo: MT | tr: Malta; Malta; Malte; Malta; Malta
Gibraltar | is: território | in: Península Ibérica | fam: gibraltino | geo: GI | tr: Gibraltar; Gibraltar; Gibraltar; Gibilterra; Gibraltar
Grécia | is: país | in: Bálcãs, União Europeia | fam: grego, greco | geo: GR | tr: Greece; Grecia; Grèce; Grecia; Griechenland
Chipre | is: país, ilha | in: Europa, Mar Mediterrâneo, União Europeia | fam: cipriota | geo: CY | tr: Cyprus; Chipre; Chypre; Cipro; Zypern
Suécia | is: país, reino | in: Escandinávia, União Europeia | fam: sueco | geo: SE | tr: Sweden; Suecia; Suède; Svezia; Schweden
Noruega | is: país, reino | in: Escandinávia | fam: norueguês | geo: NO | tr: Norway; Noruega; Norvège; Norvegia; Norwegen
Dinamarca | is: país, reino | in: Escandinávia, União Europeia | fam: dinamarquês | geo: DK | tr: Denmark; Dinamarca; Danemark; Danimarca; Dänemark
Finlândia | is: país | in: Escandinávia, União Europeia | fam: finlandês | geo: FI | tr: Finland; Finlandia; Finlande; Finlandia; Finnland
Islândia | is: país, ilha | in: Escandinávia | fam: islandês | geo: IS | tr: Iceland; Islandia; Islande; Islanda; Island
Ilhas Faroé, Ilhas Feroe | is: arquipélago, território | in: Escandinávia | fam: feroês | geo: FO | tr: Faroe Islands; Islas Feroe; îles Féroé; Isole Faroe; Färöer
Rússia, Federação Russa | is: país | fam: russo | tr: Russia; Rusia; Russie; Russia; Russland
Rússia (república soviética) | in: União Soviética
Ucrânia | is: país | in: Leste Europeu | fam: ucraniano | geo: UA | tr: Ukraine; Ucrania; Ukraine; Ucraina; Ukraine
Ucrânia (república soviética) | in: União Soviética
Polônia, Polónia | is: país | in: Leste Europeu, União Europeia | fam: polonês, polaco | geo: PL | tr: Poland; Polonia; Pologne; Polonia; Polen
República Tcheca, Tchéquia, República Checa, Chéquia | is: país | in: Leste Europeu, União Europeia | fam: tcheco, checo | geo: CZ | tr: Czech Republic, Czechia; Chequia; Tchéquie; Cechia; Tschechien
Eslováquia | is: país | in: Leste Europeu, União Europeia | fam: eslovaco | geo: SK | tr: Slovakia; Eslovaquia; Slovaquie; Slovacchia; Slowakei
Hungria | is: país | in: Leste Europeu, União Europeia | fam: húngaro | geo: HU | tr: Hungary; Hungría; Hongrie; Ungheria; Ungarn
Romênia, Roménia | is: país | in: Leste Europeu, Bálcãs, União Europeia | fam: romeno | geo: RO | tr: Romania; Rumania; Roumanie; Romania; Rumänien
Bulgária | is: país | in: Leste Europeu, Bálcãs, União Europeia | fam: búlgaro | geo: BG | tr: Bulgaria; Bulgaria; Bulgarie; Bulgaria; Bulgarien
Bielorrússia, Belarus | is: país | in: Leste Europeu | fam: bielorrusso | geo: BY | tr: Belarus; Bielorrusia; Biélorussie; Bielorussia; Weißrussland
Bielorrússia (república soviética) | in: União Soviética
Moldávia, Moldova | is: país | in: Leste Europeu | fam: moldavo | geo: MD | tr: Moldova; Moldavia; Moldavie; Moldavia; Moldau
Estônia, Estónia | is: país | in: Países Bálticos, União Europeia | fam: estoniano, estónio | geo: EE | tr: Estonia; Estonia; Estonie; Estonia; Estland
Letônia, Letónia | is: país | in: Países Bálticos, União Europeia | fam: letão | geo: LV | tr: Latvia; Letonia; Lettonie; Lettonia; Lettland
Lituânia | is: país | in: Países Bálticos, União Europeia | fam: lituano | geo: LT | tr: Lithuania; Lituania; Lituanie; Lituania; Litauen
Croácia | is: país | in: Bálcãs, Leste Europeu, União Europeia | fam: croata | geo: HR | tr: Croatia; Croacia; Croatie; Croazia; Kroatien
Sérvia | is: país | in: Bálcãs, Leste Europeu | fam: sérvio | geo: RS | tr: Serbia; Serbia; Serbie; Serbia; Serbien
Eslovênia, Eslovénia | is: país | in: Bálcãs, Leste Europeu, União Europeia | fam: esloveno | geo: SI | tr: Slovenia; Eslovenia; Slovénie; Slovenia; Slowenien
Bósnia e Herzegovina, Bósnia, Bósnia-Herzegovina | is: país | in: Bálcãs, Leste Europeu | fam: bósnio | geo: BA | tr: Bosnia; Bosnia; Bosnie; Bosnia; Bosnien
Montenegro | is: país | in: Bálcãs, Leste Europeu | fam: montenegrino | geo: ME | tr: Montenegro; Montenegro; Monténégro; Montenegro; Montenegro
Albânia | is: país | in: Bálcãs, Leste Europeu | fam: albanês | geo: AL | tr: Albania; Albania; Albanie; Albania; Albanien
Macedônia do Norte, Macedônia | is: país | in: Bálcãs, Leste Europeu | fam: macedônio | geo: MK | tr: North Macedonia; Macedonia; Macédoine; Macedonia; Mazedonien
Kosovo | is: país | in: Bálcãs, Leste Europeu | fam: kosovar | geo: XK | tr: Kosovo; Kosovo; Kosovo; Kosovo; Kosovo
# Asia
Turquia | is: país | fam: turco | tr: Turkey; Turquía; Turquie; Turchia; Türkei
Geórgia | is: país | in: Cáucaso, Europa | fam: georgiano | geo: GE | tr: Georgia; Georgia; Géorgie; Georgia; Georgien
Armênia, Arménia | is: país | in: Cáucaso | fam: armênio | geo: AM | tr: Armenia; Armenia; Arménie; Armenia; Armenien
Azerbaijão | is: país | in: Cáucaso | fam: azerbaijano, azeri | geo: AZ | tr: Azerbaijan; Azerbaiyán; Azerbaïdjan; Azerbaigian; Aserbaidschan
Israel | is: país | in: Ásia Ocidental | fam: israelense, israelita | geo: IL | tr: Israel; Israel; Israël; Israele; Israel
Palestina | is: país, território | in: Ásia Ocidental | fam: palestino, palestiniano | geo: PS | tr: Palestine; Palestina; Palestine; Palestina; Palästina
Líbano | is: país | in: Ásia Ocidental | fam: libanês | geo: LB | tr: Lebanon; Líbano; Liban; Libano; Libanon
Síria | is: país | in: Ásia Ocidental | fam: sírio | geo: SY | tr: Syria; Siria; Syrie; Siria; Syrien
Jordânia | is: país, reino | in: Ásia Ocidental | fam: jordaniano | geo: JO | tr: Jordan; Jordania; Jordanie; Giordania; Jordanien
Iraque | is: país | in: Ásia Ocidental | fam: iraquiano | geo: IQ | tr: Iraq; Irak; Irak; Iraq; Irak
Irã, Irão, Pérsia | is: país | in: Ásia Ocidental | fam: iraniano | geo: IR | tr: Iran; Irán; Iran; Iran; Iran
Arábia Saudita, Arábia | is: país, reino | in: Península Arábica | fam: saudita, árabe, arábico | geo: SA | tr: Saudi Arabia; Arabia Saudí; Arabie saoudite; Arabia Saudita; Saudi-Arabien
Emirados Árabes Unidos, Emirados Árabes, Emirados | is: país | in: Península Arábica | fam: emiradense, emir | geo: AE | tr: United Arab Emirates, Emirates; Emiratos Árabes; Émirats arabes unis; Emirati Arabi; Vereinigte Arabische Emirate
Catar, Qatar | is: país | in: Península Arábica | fam: catari, catariano | geo: QA | tr: Qatar; Catar; Qatar; Qatar; Katar
Kuwait, Kuweit | is: país | in: Península Arábica | fam: kuwaitiano | geo: KW | tr: Kuwait; Kuwait; Koweït; Kuwait; Kuwait
Bahrein, Barein, Barém | is: país, ilha | in: Ásia Ocidental | fam: bareinita | geo: BH | tr: Bahrain; Baréin; Bahreïn; Bahrein; Bahrain
Omã | is: país | in: Península Arábica | fam: omani | geo: OM | tr: Oman; Omán; Oman; Oman; Oman
Iêmen, Iémen | is: país | in: Península Arábica | fam: iemenita | geo: YE | tr: Yemen; Yemen; Yémen; Yemen; Jemen
Afeganistão | is: país | in: Ásia Central, Oriente Médio | fam: afegão | geo: AF | tr: Afghanistan; Afganistán; Afghanistan; Afghanistan; Afghanistan
Paquistão | is: país | in: Ásia | fam: paquistanês | geo: PK | tr: Pakistan; Pakistán; Pakistan; Pakistan; Pakistan
Índia | is: país | in: Ásia, Oriente | fam: indiano | geo: IN | tr: India; India; Inde; India; Indien
Nepal | is: país | in: Ásia | fam: nepalês | geo: NP | tr: Nepal; Nepal; Népal; Nepal; Nepal
Butão | is: país | in: Ásia | fam: butanês | geo: BT | tr: Bhutan; Bután; Bhoutan; Bhutan; Bhutan
Bangladesh, Bangladexe | is: país | in: Ásia | fam: ?bengalês, ?bengali, bangladeshiano | geo: BD | tr: Bangladesh; Bangladés; Bangladesh; Bangladesh; Bangladesch
Sri Lanka, Ceilão | is: país, ilha | in: Ásia | fam: srilankês | geo: LK | tr: Sri Lanka; Sri Lanka; Sri Lanka; Sri Lanka; Sri Lanka
Maldivas, Ilhas Maldivas | is: país, arquipélago | in: Ásia, Oceano Índico | fam: maldivo | geo: MV | tr: Maldives; Maldivas; Maldives; Maldive; Malediven
China, República Popular da China | is: país | in: Extremo Oriente | fam: chinês | geo: CN | tr: China; China; Chine; Cina; China
Japão, Terra do Sol Nascente | is: país, arquipélago | in: Extremo Oriente | fam: japonês, japa, japonesa | geo: JP | tr: Japan; Japón; Japon; Giappone; Japan
Coreia | is: país, península | in: Extremo Oriente | fam: coreano | tr: Korea; Corea; Corée; Corea; Korea
Coreia do Sul | is: país | in: Coreia | fam: sul-coreano, coreano | geo: KR | tr: South Korea; Corea del Sur; Corée du Sud; Corea del Sud; Südkorea
Coreia do Norte | is: país | in: Coreia | fam: norte-coreano, coreano | geo: KP | tr: North Korea; Corea del Norte; Corée du Nord; Corea del Nord; Nordkorea
Taiwan, Formosa, Taiuã | is: país, ilha | in: Extremo Oriente | fam: taiwanês | geo: TW | tr: Taiwan; Taiwán; Taïwan; Taiwan; Taiwan
Hong Kong, Honguecongue | is: metrópole, território | in: China | fam: honconguês | geo: HK | tr: Hong Kong; Hong Kong; Hong Kong; Hong Kong; Hongkong
Macau | is: cidade, território | in: China | fam: macaense | geo: MO | tr: Macao; Macao; Macao; Macao; Macao
Mongólia | is: país | in: Extremo Oriente | fam: mongol | geo: MN | tr: Mongolia; Mongolia; Mongolie; Mongolia; Mongolei
Cazaquistão | is: país | in: Ásia Central | fam: cazaque | geo: KZ | tr: Kazakhstan; Kazajistán; Kazakhstan; Kazakistan; Kasachstan
Cazaquistão (república soviética) | in: União Soviética
Uzbequistão, Usbequistão | is: país | in: Ásia Central | fam: uzbeque | geo: UZ | tr: Uzbekistan; Uzbekistán; Ouzbékistan; Uzbekistan; Usbekistan
Turcomenistão, Turquemenistão | is: país | in: Ásia Central | fam: turcomeno | geo: TM | tr: Turkmenistan; Turkmenistán; Turkménistan; Turkmenistan; Turkmenistan
Quirguistão | is: país | in: Ásia Central | fam: quirguiz | geo: KG | tr: Kyrgyzstan; Kirguistán; Kirghizistan; Kirghizistan; Kirgisistan
Tajiquistão, Tadjiquistão | is: país | in: Ásia Central | fam: tajique | geo: TJ | tr: Tajikistan; Tayikistán; Tadjikistan; Tagikistan; Tadschikistan
Tailândia, Sião | is: país | in: Sudeste Asiático | fam: tailandês | geo: TH | tr: Thailand; Tailandia; Thaïlande; Thailandia; Thailand
Vietnã, Vietname, Vietnam | is: país | in: Sudeste Asiático | fam: vietnamita, vietcongue | geo: VN | tr: Vietnam; Vietnam; Viêt Nam; Vietnam; Vietnam
Camboja | is: país | in: Sudeste Asiático | fam: cambojano | geo: KH | tr: Cambodia; Camboya; Cambodge; Cambogia; Kambodscha
Laos | is: país | in: Sudeste Asiático | fam: laosiano | geo: LA | tr: Laos; Laos; Laos; Laos; Laos
Mianmar, Myanmar, Birmânia | is: país | in: Sudeste Asiático | fam: mianmarense | geo: MM | tr: Myanmar, Burma; Birmania; Birmanie; Birmania; Myanmar
Malásia | is: país | in: Sudeste Asiático | fam: malaio, malásio | geo: MY | tr: Malaysia; Malasia; Malaisie; Malesia; Malaysia
Singapura, Cingapura | is: país, cidade, ilha, capital | in: Sudeste Asiático | fam: singapurense | geo: SG | tr: Singapore; Singapur; Singapour; Singapore; Singapur
Indonésia | is: país, arquipélago | in: Sudeste Asiático | fam: indonésio | geo: ID | tr: Indonesia; Indonesia; Indonésie; Indonesia; Indonesien
Filipinas | is: país, arquipélago | in: Sudeste Asiático | fam: filipino | geo: PH | tr: Philippines; Filipinas; Philippines; Filippine; Philippinen
Brunei | is: país | in: Sudeste Asiático | fam: bruneano | geo: BN | tr: Brunei; Brunéi; Brunei; Brunei; Brunei
Timor-Leste, Timor | is: país | in: Sudeste Asiático | fam: timorense | geo: TL | tr: East Timor; Timor Oriental; Timor oriental; Timor Est; Osttimor
# Africa
Egito, Egipto | is: país | in: Norte da África, Oriente Médio | fam: egípcio, egiptologia, egiptólogo | geo: EG | tr: Egypt; Egipto; Égypte; Egitto; Ägypten
Egito (com o Sinai), Egipto | in: Oriente Médio
Marrocos | is: país, reino | in: Norte da África | fam: marroquino | geo: MA | tr: Morocco; Marruecos; Maroc; Marocco; Marokko
Argélia | is: país | in: Norte da África | fam: argelino | geo: DZ | tr: Algeria; Argelia; Algérie; Algeria; Algerien
Tunísia | is: país | in: Norte da África | fam: tunisiano, tunisino | geo: TN | tr: Tunisia; Túnez; Tunisie; Tunisia; Tunesien
Líbia | is: país | in: Norte da África | fam: líbio | geo: LY | tr: Libya; Libia; Libye; Libia; Libyen
Sudão | is: país | in: Norte da África | fam: sudanês | geo: SD | tr: Sudan; Sudán; Soudan; Sudan; Sudan
Saara Ocidental | is: território | in: Norte da África | fam: saarauí, saariano | geo: EH
Sudão do Sul | is: país | in: África | fam: sul-sudanês | geo: SS | tr: South Sudan; Sudán del Sur; Soudan du Sud; Sudan del Sud; Südsudan
África do Sul | is: país | in: África | fam: sul-africano, africano | geo: ZA | tr: South Africa; Sudáfrica; Afrique du Sud; Sudafrica; Südafrika
Angola | is: país | in: África | fam: angolano | geo: AO | tr: Angola; Angola; Angola; Angola; Angola
Moçambique | is: país | in: África | fam: moçambicano | geo: MZ | tr: Mozambique; Mozambique; Mozambique; Mozambico; Mosambik
Cabo Verde | is: país, arquipélago | in: África | fam: cabo-verdiano | geo: CV | tr: Cape Verde; Cabo Verde; Cap-Vert; Capo Verde; Kap Verde
Guiné-Bissau | is: país | in: África | fam: guineense | geo: GW | tr: Guinea-Bissau; Guinea-Bisáu; Guinée-Bissau; Guinea-Bissau; Guinea-Bissau
Guiné, Guiné-Conacri | is: país | in: África | fam: guineense | geo: GN | tr: Guinea; Guinea; Guinée; Guinea; Guinea
Guiné Equatorial | is: país | in: África | fam: guinéu-equatoriano | geo: GQ | tr: Equatorial Guinea; Guinea Ecuatorial; Guinée équatoriale; Guinea Equatoriale; Äquatorialguinea
São Tomé e Príncipe | is: país, arquipélago | in: África | fam: são-tomense | geo: ST | tr: Sao Tome and Principe; Santo Tomé y Príncipe; Sao Tomé-et-Principe; São Tomé e Príncipe; São Tomé und Príncipe
Nigéria | is: país | in: África | fam: nigeriano | geo: NG | tr: Nigeria; Nigeria; Nigeria; Nigeria; Nigeria
Níger | is: país | in: África | fam: nigerino | geo: NE | tr: Niger; Níger; Niger; Niger; Niger
Gana | is: país | in: África | fam: ganês, ganense | geo: GH | tr: Ghana; Ghana; Ghana; Ghana; Ghana
Senegal | is: país | in: África | fam: senegalês | geo: SN | tr: Senegal; Senegal; Sénégal; Senegal; Senegal
Camarões | is: país | in: África | fam: camaronês | geo: CM | tr: Cameroon; Camerún; Cameroun; Camerun; Kamerun
Costa do Marfim | is: país | in: África | fam: marfinense | geo: CI | tr: Ivory Coast; Costa de Marfil; Côte d'Ivoire; Costa d'Avorio; Elfenbeinküste
Quênia, Quénia | is: país | in: África | fam: queniano | geo: KE | tr: Kenya; Kenia; Kenya; Kenya; Kenia
Etiópia, Abissínia | is: país | in: África | fam: etíope | geo: ET | tr: Ethiopia; Etiopía; Éthiopie; Etiopia; Äthiopien
Tanzânia | is: país | in: África | fam: tanzaniano | geo: TZ | tr: Tanzania; Tanzania; Tanzanie; Tanzania; Tansania
Uganda | is: país | in: África | fam: ugandense | geo: UG | tr: Uganda; Uganda; Ouganda; Uganda; Uganda
Ruanda | is: país | in: África | fam: ruandês | geo: RW | tr: Rwanda; Ruanda; Rwanda; Ruanda; Ruanda
Burundi | is: país | in: África | fam: burundês | geo: BI | tr: Burundi; Burundi; Burundi; Burundi; Burundi
Somália | is: país | in: África | fam: somali | geo: SO | tr: Somalia; Somalia; Somalie; Somalia; Somalia
Eritreia | is: país | in: África | fam: eritreu | geo: ER | tr: Eritrea; Eritrea; Érythrée; Eritrea; Eritrea
Djibuti, Jibuti | is: país | in: África | fam: djibutiano | geo: DJ | tr: Djibouti; Yibuti; Djibouti; Gibuti; Dschibuti
Congo, República Democrática do Congo, Zaire | is: país | in: África | fam: congolês | geo: CD | tr: Congo; Congo; Congo; Congo; Kongo
República do Congo, Congo-Brazzaville | is: país | in: África | fam: congolês | geo: CG | tr: Republic of the Congo; República del Congo; République du Congo; Repubblica del Congo; Republik Kongo
Gabão | is: país | in: África | fam: gabonês | geo: GA | tr: Gabon; Gabón; Gabon; Gabon; Gabun
República Centro-Africana | is: país | in: África | fam: centro-africano | geo: CF | tr: Central African Republic; República Centroafricana; Centrafrique; Repubblica Centrafricana; Zentralafrikanische Republik
Chade | is: país | in: África | fam: chadiano | geo: TD | tr: Chad; Chad; Tchad; Ciad; Tschad
Mali | is: país | in: África | fam: malinês | geo: ML | tr: Mali; Malí; Mali; Mali; Mali
Mauritânia | is: país | in: África | fam: mauritano | geo: MR | tr: Mauritania; Mauritania; Mauritanie; Mauritania; Mauretanien
Burkina Faso, Burquina Faso | is: país | in: África | fam: burquinense | geo: BF | tr: Burkina Faso; Burkina Faso; Burkina Faso; Burkina Faso; Burkina Faso
Benin, Benim | is: país | in: África | fam: beninense | geo: BJ | tr: Benin; Benín; Bénin; Benin; Benin
Togo | is: país | in: África | fam: togolês | geo: TG | tr: Togo; Togo; Togo; Togo; Togo
Libéria | is: país | in: África | fam: liberiano | geo: LR | tr: Liberia; Liberia; Liberia; Liberia; Liberia
Serra Leoa | is: país | in: África | fam: serra-leonês | geo: SL | tr: Sierra Leone; Sierra Leona; Sierra Leone; Sierra Leone; Sierra Leone
Gâmbia | is: país | in: África | fam: gambiano | geo: GM | tr: Gambia; Gambia; Gambie; Gambia; Gambia
Namíbia | is: país | in: África | fam: namibiano | geo: NA | tr: Namibia; Namibia; Namibie; Namibia; Namibia
Botsuana, Botswana | is: país | in: África | fam: botsuanês | geo: BW | tr: Botswana; Botsuana; Botswana; Botswana; Botswana
Zimbábue, Zimbabwe, Zimbabué, Rodésia | is: país | in: África | fam: zimbabuano | geo: ZW | tr: Zimbabwe; Zimbabue; Zimbabwe; Zimbabwe; Simbabwe
Zâmbia | is: país | in: África | fam: zambiano | geo: ZM | tr: Zambia; Zambia; Zambie; Zambia; Sambia
Malawi, Maláui | is: país | in: África | fam: malauiano | geo: MW | tr: Malawi; Malaui; Malawi; Malawi; Malawi
Lesoto | is: país | in: África | fam: lesotiano | geo: LS | tr: Lesotho; Lesoto; Lesotho; Lesotho; Lesotho
Essuatíni, Suazilândia, Eswatini | is: país | in: África | fam: ?suázi | geo: SZ | tr: Eswatini, Swaziland; Esuatini; Eswatini; Eswatini; Swasiland
Madagascar, Madagáscar | is: país, ilha | in: África, Oceano Índico | fam: madagascarense, ?malgaxe | geo: MG | tr: Madagascar; Madagascar; Madagascar; Madagascar; Madagaskar
Ilhas Maurício, Maurício, Maurícia | is: país, ilha | in: África, Oceano Índico | fam: mauriciano | geo: MU | tr: Mauritius; Mauricio; Maurice; Mauritius; Mauritius
Seicheles, Seychelles, Ilhas Seychelles | is: país, arquipélago | in: África, Oceano Índico | fam: seichelense | geo: SC | tr: Seychelles; Seychelles; Seychelles; Seychelles; Seychellen
Comores | is: país, arquipélago | in: África | fam: comorense | geo: KM | tr: Comoros; Comoras; Comores; Comore; Komoren
Ilha da Reunião | is: ilha, território | in: África | fam: reunionense | geo: RE
Ilha de Santa Helena | is: ilha, território | in: Oceano Atlântico
# Oceania
Austrália | is: país, ilha | in: Oceania | fam: australiano | geo: AU | tr: Australia; Australia; Australie; Australia; Australien
Nova Zelândia | is: país, arquipélago | in: Oceania | fam: neozelandês | geo: NZ | tr: New Zealand; Nueva Zelanda; Nouvelle-Zélande; Nuova Zelanda; Neuseeland
Papua-Nova Guiné, Papua, Nova Guiné | is: país, ilha | in: Oceania | fam: papuásio | geo: PG | tr: Papua New Guinea; Papúa Nueva Guinea; Papouasie-Nouvelle-Guinée; Papua Nuova Guinea; Papua-Neuguinea
Fiji, Ilhas Fiji | is: país, arquipélago | in: Oceania, Oceano Pacífico | fam: fijiano | geo: FJ | tr: Fiji; Fiyi; Fidji; Figi; Fidschi
Samoa | is: país, arquipélago | in: Polinésia | fam: samoano | geo: WS | tr: Samoa; Samoa; Samoa; Samoa; Samoa
Tonga | is: país, arquipélago | in: Polinésia | fam: tonganês | geo: TO | tr: Tonga; Tonga; Tonga; Tonga; Tonga
Tuvalu | is: país, arquipélago | in: Polinésia | fam: tuvaluano | geo: TV | tr: Tuvalu; Tuvalu; Tuvalu; Tuvalu; Tuvalu
Vanuatu | is: país, arquipélago | in: Oceania | fam: vanuatuense | geo: VU | tr: Vanuatu; Vanuatu; Vanuatu; Vanuatu; Vanuatu
Ilhas Salomão | is: país, arquipélago | in: Oceania | fam: salomonense | geo: SB | tr: Solomon Islands; Islas Salomón; îles Salomon; Isole Salomone; Salomonen
Ilhas Marshall | is: país, arquipélago | in: Oceania | fam: marshallino | geo: MH | tr: Marshall Islands; Islas Marshall; îles Marshall; Isole Marshall; Marshallinseln
Micronésia | is: país, arquipélago | in: Oceania | fam: micronésio | geo: FM | tr: Micronesia; Micronesia; Micronésie; Micronesia; Mikronesien
Kiribati, Quiribati | is: país, arquipélago | in: Oceania | fam: kiribatiano | geo: KI | tr: Kiribati; Kiribati; Kiribati; Kiribati; Kiribati
Nauru | is: país, ilha | in: Oceania | fam: nauruano | geo: NR | tr: Nauru; Nauru; Nauru; Nauru; Nauru
Palau | is: país, arquipélago | in: Oceania | fam: palauense | geo: PW | tr: Palau; Palaos; Palaos; Palau; Palau
Polinésia Francesa | is: território, arquipélago | in: Polinésia, Oceano Pacífico | fam: polinésio | geo: PF | tr: French Polynesia; Polinesia Francesa; Polynésie française; Polinesia francese; Französisch-Polynesien
Taiti, Tahiti | is: ilha | in: Polinésia Francesa | fam: taitiano | tr: Tahiti; Tahití; Tahiti; Tahiti; Tahiti
Bora Bora | is: ilha | in: Polinésia Francesa
Nova Caledônia | is: território, ilha | in: Oceania | fam: neocaledônio | geo: NC
Guam | is: território, ilha | in: Oceania | geo: GU
Ilhas Cook | is: território, arquipélago | in: Polinésia | geo: CK
