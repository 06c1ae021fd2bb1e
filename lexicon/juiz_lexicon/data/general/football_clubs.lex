format: 1
# Football clubs and their nicknames

[geral]
time de futebol, clube de futebol | is: time | tr: football club; equipo de fútbol; club de football; squadra di calcio; Fußballverein
# Brazil
Flamengo, Mengão, Mengo, Fla, Clube de Regatas do Flamengo | is: time de futebol | fam: flamenguista
Corinthians, Timão, Coringão, Coríntians | is: time de futebol | fam: corintiano
Palmeiras, Verdão | is: time de futebol | fam: palmeirense
São Paulo, Tricolor Paulista, SPFC, São Paulo Futebol Clube | is: time de futebol | fam: são-paulino
Santos, Santos Futebol Clube, Peixão | is: time de futebol | fam: santista
Vasco, Vasco da Gama, Vascão, Gigante da Colina | is: time de futebol | fam: vascaíno
Fluminense, Flu, Fluzão, Tricolor Carioca | is: time de futebol
Botafogo, Estrela Solitária | is: time de futebol | fam: botafoguense
Grêmio, Tricolor Gaúcho | is: time de futebol | fam: gremista
Internacional, Inter, Colorado | is: time de futebol
Atlético Mineiro, Atlético-MG, Atlético, Galão da Massa | is: time de futebol | fam: atleticano
Cruzeiro, Cabuloso | is: time de futebol | fam: cruzeirense
Athletico Paranaense, Athletico, Atlético Paranaense, Athletico-PR | is: time de futebol
Coritiba, Coxa-Branca | is: time de futebol
Bahia, Bahêa, Tricolor de Aço | is: time de futebol
Esporte Clube Vitória, Leão da Barra | is: time de futebol
Sport, Sport Recife, Leão da Ilha | is: time de futebol
Náutico | is: time de futebol
Santa Cruz | is: time de futebol
Fortaleza, Leão do Pici | is: time de futebol
Ceará, Vozão | is: time de futebol
Goiás, Esmeraldino | is: time de futebol
América Mineiro, América-MG | is: time de futebol
Chapecoense, Chape | is: time de futebol
Bragantino, Red Bull Bragantino | is: time de futebol
Ponte Preta | is: time de futebol
Paysandu, Papão da Curuzu | is: time de futebol
Avaí | is: time de futebol
Figueirense | is: time de futebol
Seleção Brasileira, Seleção Canarinho | is: time de futebol
# Portugal and elsewhere
Benfica, SLB, Sport Lisboa e Benfica | is: time de futebol | fam: benfiquista
FC Porto, Porto, FCP, Futebol Clube do Porto | is: time de futebol | fam: portista
Sporting, Sporting Clube de Portugal, SCP, Sporting de Lisboa | is: time de futebol | fam: sportinguista
Sporting de Braga, Braga | is: time de futebol
Vitória de Guimarães | is: time de futebol
Boavista | is: time de futebol
Real Madrid, Real Madri | is: time de futebol
Barcelona, Barça | is: time de futebol
Manchester United | is: time de futebol
Manchester City | is: time de futebol
Liverpool | is: time de futebol
Chelsea | is: time de futebol
Paris Saint-Germain, PSG | is: time de futebol
Bayern de Munique, Bayern | is: time de futebol
Juventus, Juve | is: time de futebol
Milan | is: time de futebol
Boca Juniors | is: time de futebol
River Plate | is: time de futebol
