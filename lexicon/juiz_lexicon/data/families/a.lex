format: 1
# Word families: words that start with A.

[families]
abacate: abacateiro, abacatada
abacaxi: abacaxizeiro
abade: abadia, abadessa, abacial
abafar: abafador, abafamento, abafadiço, ?desabafar
abalo: abalar, inabalável
abanar: abano, abanador
abandono: abandonar
abastecer: abastecimento, abastecedor, reabastecer, desabastecimento
abater: abate, abatedouro, abatimento, abatido
abdicar: abdicação
abdômen: abdome, abdominal, abdominoplastia
abduzir: abdução
abelha: abelhudo, abelhão, abelheiro
abismo: abismal, abissal, abismar
abóbora: abobrinha, aboboreira, aboboral
abolir: abolição, abolicionista, abolicionismo
abominar: abominação, abominável
abono: abonar, desabonar
abordar: abordagem
aborrecer: aborrecido, aborrecimento
aborto: abortar, abortivo
abraço: abraçar, abração, abraçadeira
abranger: abrangência, abrangente
abrasão: abrasivo
abrigo: abrigar, desabrigado, desabrigar
abrir: aberto, abertura, abridor, reabrir, reabertura, entreabrir, entreaberto, boquiaberto
absoluto: absolutismo, absolutista
absolver: absolvição
absorver: absorção, absorvente, reabsorver
abster: abstenção, abstinência, abstêmio
abstrair: abstração, abstrato, abstracionismo
abundar: abundância, abundante
abuso: abusar, abusador, abusivo
acabar: acabamento, inacabado, inacabável
academia: acadêmico, academicismo
açaí: açaizeiro, açaizal, açaiteria
acatar: acatamento, desacato, desacatar
aceitar: aceitação, aceitável, aceite, aceito, inaceitável
acelerar: aceleração, acelerador, acelerômetro, desacelerar, desaceleração
acender: aceso, acendedor, acendimento, reacender
aceno: acenar
acento: acentuar, acentuação
acerola: aceroleira
acesso: acessar, aceder, acessível, acessibilidade, inacessível
achar: achado, achismo
acidente: acidental, acidentar, acidentado
ácido: acidez, acidificar, acidulante, antiácido, aminoácido
aclamar: aclamação
aço: aciaria
ação: acionar, acionamento, acionista, acionário, ?agir, ?reação
acolher: acolhedor, acolhimento, acolhida
aconchego: aconchegar, aconchegante
acontecer: acontecimento
acoplar: acoplamento, desacoplar
acordar: desacordado
acordeão: acordeon, acordeom, acordeonista
acordo: desacordo, acórdão, ?acordar
Açores: açoriano
açougue: açougueiro
acreditar: inacreditável, desacreditar, acreditação, ?crédito, ?crer
acrescentar: acréscimo, acrescer, acrescido
acrobata: acrobacia, acrobático
açúcar: açucareiro, açucarado, açucarar
acúmulo: acumular, acumulação, acumulador, acumulativo, cumulativo, ?cúmulo
acupuntura: acupunturista, acupuntor
acusar: acusação, acusador, acusado, acusatório
adaptar: adaptação, adaptador, adaptável, adaptativo, adaptabilidade, readaptar
adequar: adequação, inadequado
adereço: aderecista
aderir: aderência, aderente, adesão, antiaderente, ?adesivo
adesivo: adesivar, adesivagem, autoadesivo
adestrar: adestrador, adestramento
adiar: adiamento, inadiável
adição: adicionar, adicional, aditivo, aditivado
adivinhar: adivinhação, adivinho, adivinha
administrar: administração, administrador, administrativo
admirar: admiração, admirador, admirável
admitir: admissão, admissível, admissibilidade, inadmissível, readmitir
adolescente: adolescência
adorar: adoração, adorador, adorável
adorno: adornar
adotar: adoção, adotivo
adquirir: aquisição, aquisitivo
aduana: aduaneiro
adubo: adubar, adubação
adulterar: adulteração
adultério: adúltero
advento: adventista
adverso: adversidade, ?adversário
advertir: advertência
advogado: advocacia, advogar, advocatício
aéreo: aeronave, aeroporto, aeroportuário, aeromoça, aeronáutica, aeronáutico, aeronauta, aeroclube, aeródromo, aerodinâmico, aeroespacial, aeromodelo, aeromodelismo, aeroplano, antiaéreo
afastar: afastamento
Afeganistão: afegão
afeto: afetivo, afetuoso, afetividade, afeição, afeiçoar, desafeto, ?afetar
afiar: afiador, afiado, afiação
afim: afinidade
afinar: afinação, afinador, desafinar, desafinado
afirmar: afirmação, afirmativo, reafirmar
afligir: aflição, aflito, aflitivo
afluir: afluente, afluência
afogar: afogamento, afogador, desafogar
África: africano, afro, afrodescendente, africanidade
afronta: afrontar, afrontoso
agachar: agachamento
agasalho: agasalhar
agência: agenciar, agenciador, agente
agenda: agendar, agendamento, reagendar
ágil: agilidade, agilizar
agiota: agiotagem
agitar: agitação, agitador, agito
aglomerar: aglomeração, aglomerado
aglutinar: aglutinação
agonia: agonizar, agonizante, agoniar
agradar: agrado, agradável, desagradar, desagradável, desagrado
agradecer: agradecimento, agradecido
agredir: agressão, agressivo, agressividade, agressor
agregar: agregação, agregador, desagregar, desagregação
agricultura: agricultor, agrícola, agro, ?agrário, ?agrônomo
agro: agrário, agronegócio, agroindústria, agroindustrial, agroecologia, agropecuária, agropecuário, agrotóxico, agronomia, agrônomo, agronômico
água: aguar, aguado, aguaceiro, aguada, aguardente, aquático, aquoso, aquário, aquífero, aqueduto, aquicultura, aquaviário, aquaplanagem, subaquático, desaguar, ?enxaguar, ?aquarela, ?aguapé
aguçar: ?agudo
águia: ?aquilino
agulha: agulhada, agulheiro, agulhão
aquário: aquariano, aquarismo, aquarista
aquarela: aquarelista, aquarelável
ajuda: ajudar, ajudante, autoajuda
ajuste: ajustar, ajustamento, ajustável, reajuste, reajustar, desajustado
alagar: alagamento, alagadiço
Alagoas: alagoano
alarde: alardear
alarme: alarmar, alarmante, alarmista
alavanca: alavancar, alavancagem
Albânia: albanês
albergue: albergar, albergaria
albino: albinismo
alcançar: alcance, alcançável, inalcançável
álcool: alcoólico, alcoólatra, alcoolismo, alcoolizado
aldeia: aldeão, aldeamento
aleatório: aleatoriedade
alegar: alegação
alegoria: alegórico
alegre: alegria, alegrar
Alemanha: alemão
Alentejo: alentejano
alento: alentar, desalento
alergia: alérgico, alergista, alergologista, antialérgico
alerta: alertar
alfabeto: alfabético, alfabetizar, alfabetização, analfabeto, analfabetismo
alfaiate: alfaiataria
alfândega: alfandegário
alfinete: alfinetar, alfinetada, alfineteiro
Algarve: algarvio
álgebra: algébrico
algema: algemar
algodão: algodoeiro, algodoal
alho: alheira, ?alhada
aliar: aliado, aliança
alicerce: alicerçar
alienar: alienação, alienado
alienígena: alien
alimento: alimentar, alimentação, alimentício, alimentador
alívio: aliviar
alma: desalmado
almirante: almirantado
almoço: almoçar
almofada: almofadado, almofadão, almofadinha
almoxarife: almoxarifado
alojar: alojamento, desalojar
Alpes: alpino, alpinismo, alpinista
alquimia: alquimista
alterar: alteração, inalterado
alternar: alternância, alternador, alternativo, alternativa
alto: altura, altitude, altíssimo, altímetro, altiplano, altear, planalto, ?alteza, ?altivo, ?enaltecer
altruísmo: altruísta
alucinar: alucinação, alucinante, alucinógeno
aludir: alusão, alusivo
alugar: aluguel, aluguer
alumínio: aluminizado
aluno: alunado
alvo: alvejar, alvejante, alvura, alvinegro, alvirrubro, alviverde
alvor: alvorada, alvorecer
alvoroço: alvoroçar
amador: amadorismo
amanhecer: ?amanhã
Amapá: amapaense
amarelo: amarelar, amarelado, amarelão, amarelinha, amarelento
amargo: amargura, amargar, amargor, amargurado
amarrar: amarra, amarração, desamarrar
amassar: amasso, amassador, desamassar
amável: amabilidade
Amazonas: amazonense, Amazônia, amazônico
ambição: ambicioso, ambicionar
ambiente: ambiental, ambientar, ambientação, ambientalismo, ambientalista
ambíguo: ambiguidade
ambulatório: ambulatorial
ameaça: ameaçar, ameaçador
ameixa: ameixeira
amêndoa: amendoeira, amendoado
ameno: amenizar, amenidade
América: americano, americanizar, ameríndio
amigo: amizade, amigável, amistoso, amigão, inimigo, inimizade
amígdala: amigdalite
amolar: amolador, amolação
amônia: amoníaco, amônio
amor: amar, amoroso, amante, amado, desamor, ?amável
amora: amoreira
amortecer: amortecedor, amortecimento
amortizar: amortização
amostra: amostragem, amostral
amparo: amparar, desamparo, desamparado
amplo: ampliar, ampliação, amplitude, amplificar, amplificação, amplificador
amputar: amputação
análise: analisar, analisador, analista, analítico, psicanálise
analogia: análogo, ?analógico
anão: nanismo, ?nanico
anarquia: anarquismo, anarquista, anárquico
anatomia: anatômico, anatomista
ancestral: ancestralidade
âncora: ancorar, ancoradouro, ancoragem
andar: andador, andante, andarilho, andança, andamento, ?desandar
Andes: andino
anel: anelar, anelado, ?anular
anemia: anêmico
anestesia: anestésico, anestesista, anestesiar, anestesiologista
anexo: anexar, anexação
angariar: angariação
anglo: anglicano, anglófono, anglicismo
Angola: angolano
ângulo: angular, anguloso, ?triângulo, ?retângulo
angústia: angustiante, angustiar
animal: animalesco, animália
ânimo: animar, animação, animador, animado, desânimo, desanimar, desanimador, reanimar, ?anime
aniquilar: aniquilação
aniversário: aniversariante, aniversariar, níver
anjo: angelical, angélico, arcanjo
ano: anual, anuário, anuidade, ?aniversário
anomalia: anômalo
anônimo: anonimato
anorexia: anoréxico
ânsia: ansiedade, ansioso, ansiar, anseio, ansiolítico
antagonismo: antagonista, antagônico
Antártida: Antártica, antártico
anteceder: antecedência, antecedente, antecessor
antecipar: antecipação
antena: antenado, antenista
antes: anterior
antigo: antiguidade, antiquário, antiquado
antipatia: antipático
antropologia: antropólogo, antropológico
anúncio: anunciar, anunciante, anunciação
ânus: anal
apagar: apagão, apagador, apagamento
apalpar: apalpação, palpável
apanhar: apanhador
aparar: aparador, apara
aparecer: aparecimento, aparição, desaparecer, desaparecimento, desaparecido, reaparecer
aparelho: aparelhagem, aparelhar, aparelhamento
aparência: aparentar, aparente
apartamento: apê
apatia: apático
apego: apegar, desapego, desapegar
apelar: apelo, apelação, apelativo
apelido: apelidar
apêndice: apendicite
apertar: aperto, desapertar
apetite: apetitoso, apetecer, apetecível
apicultura: apicultor, apiário, apícola
apito: apitar, apitaço
aplauso: aplaudir
aplicar: aplicação, aplicador, aplicável, aplicabilidade, aplique, aplicativo
apocalipse: apocalíptico
apoio: apoiar, apoiador, apoiante
apontar: apontador, apontamento
aposentar: aposentado, aposentadoria
aposta: apostar, apostador
apóstolo: apostólico, apostolado
apreciar: apreciação, apreciador, apreço
apreender: apreensão, apreensivo
aprender: aprendiz, aprendizado, aprendizagem, desaprender
apresentar: apresentação, apresentador, apresentável
aprimorar: aprimoramento
aprovar: aprovação, desaprovar, desaprovação, ?reprovar
apto: aptidão, inapto
apurar: apuração, apuramento, apuro
aquecer: aquecedor, aquecimento, superaquecer, desaquecer
ar: aéreo, arejar, arejado, aerar, aerado, ?aeróbico, ?aerossol, ?aeronave, ?aeroporto
Arábia: árabe, arábico, arabesco
arame: aramado
aranha: aracnídeo, aracnofobia
arar: arado, arável
árbitro: arbitrar, arbitragem, arbitral
arbítrio: arbitrário, arbitrariedade
arbusto: arbustivo
arco: arqueiro, arquear, arcada
arder: ardente, ardor, ardência, ardido, aguardente
ardil: ardiloso
areia: areal, arenoso, arenito, areeiro, ?arear
Argélia: argelino
Argentina: argentino
argila: argiloso
argumento: argumentar, argumentação, argumentista
árido: aridez, semiárido
Áries: ariano
aristocracia: aristocrata, aristocrático
arlequim: arlequina
arma: armar, armado, armamento, armamentista, armeiro, armaria, armada, desarmar, desarmamento, desarme, ?armadura
armar: armação, armador, ?armadilha
armazém: armazenar, armazenagem, armazenamento
Armênia: armênio
aroma: aromático, aromatizar, aromatizante, aromatizador, aromaterapia
arpão: arpoar, arpoador
arqueologia: arqueólogo, arqueológico
arquiteto: arquitetura, arquitetônico, arquitetar, arquitecto
arquivo: arquivar, arquivamento, arquivista, arquivologia
arraial: arraiá
arrancar: arranco, arranque, arrancada
arranhar: arranhão, arranhador, arranhadura
arranjar: arranjo, arranjador, desarranjo
arrasar: arraso, arrasador
arrastar: arrastão, arraste, arrasto
arrebatar: arrebatamento, arrebatador
arrebentar: arrebentação, rebentar
arrecadar: arrecadação
arrefecer: arrefecimento
arremesso: arremessar, arremessador
arrendar: arrendamento, arrendatário
arrepender: arrependido, arrependimento
arrepio: arrepiar, arrepiante
arrogante: arrogância
arrombar: arrombamento, arrombador, ?rombo
arroto: arrotar
arroz: arrozal, arrozeiro, ?rizicultura
arrumar: arrumação, arrumadeira, arrumo, desarrumar
arte: artista, artístico, arteiro, ?artesão, ?artesanato, ?artesanal
artéria: arterial, arteriosclerose
artesão: artesanato, artesanal
Ártico: árctico, ?Antártico
articular: articulação, articulador, articulado, desarticular
artifício: artificial
artigo: articulista
artilharia: artilheiro
árvore: arvoredo, arborizar, arborização, arbóreo, arvorismo, arborícola
asa: ?alado
ascender: ascendência, ascendente, ascensão, ascensor, ascensorista
asfalto: asfaltar, asfaltamento, asfáltico
asfixia: asfixiar, asfixiante
Ásia: asiático, Eurásia
asilo: asilar
asma: asmático
asno: asneira
áspero: aspereza
aspirar: aspirador, aspiração, aspirante
asco: asqueroso
assalto: assaltar, assaltante
assar: assado, assadeira, assador, assadura
assassino: assassinar, assassinato, assassínio
assédio: assediar, assediador
assento: assentar, assentamento, ?sentar
assessor: assessoria, assessorar, assessoramento
assíduo: assiduidade
assimilar: assimilação
assinar: assinatura, assinante
assistir: assistente, assistência, assistencial, assistencialismo
assobio: assobiar, assovio, assoviar
associar: associação, associativo, associativismo, associado
assombrar: assombração, assombro, assombroso, assombrado
assumir: ?assunção
astro: astral, astronauta, astronave, astronomia, astrônomo, astronômico, astrologia, astrólogo, astrológico, astrofísica, astrofísico, ?asteroide
astúcia: astuto, astucioso
atacado: atacadista, atacadão
ataque: atacar, atacante
atar: atadura, desatar, reatar
ateliê: atelier
Atenas: ateniense
atenção: atento, atencioso, desatenção, desatento, ?atentar
atender: atendente, atendimento
atentado: atentar
atenuar: atenuação, atenuante
aterrorizar: aterrorizante
atestar: atestado
ateu: ateísmo, ateísta
atingir: inatingível
ativo: ativar, ativação, ativador, atividade, ativismo, ativista, inativo, desativar, desativação, hiperativo
Atlântico: transatlântico, ?Atlântida
atleta: atlético, atletismo, atleticano, triatleta, paratleta
atmosfera: atmosférico
átomo: atômico, subatômico
ator: atriz, atuar, atuação, atuante
atracar: atracação, atracadouro
atrair: atração, atraente, atrativo
atrapalhar: trapalhão, trapalhada
atraso: atrasar, atrasado
atravessar: através, atravessador, travessia
atrever: atrevido, atrevimento
atribuir: atribuição, atributo
átrio: atrial
atrofia: atrofiar
atropelar: atropelamento, atropelo
atroz: atrocidade
atual: atualidade, atualizar, atualização, desatualizado
audácia: audaz, audacioso
áudio: audição, auditivo, audível, audiovisual, audiolivro, ?audiência, ?auditório
auditor: auditoria, auditar
aula: videoaula, aulão
aumento: aumentar, aumentativo
ausente: ausência, ausentar
austero: austeridade
Austrália: australiano
Áustria: austríaco
autêntico: autenticar, autenticação, autenticidade
autismo: autista
autocracia: autocrático, autocrata
autógrafo: autografar
automático: automação, automatizar, automatização, autômato
automóvel: auto, automobilismo, automobilista, automobilístico, automotivo, ?autódromo, ?autopeça, ?autoescola, ?autoestrada, ?autocarro
autônomo: autonomia
autor: autoria, autoral, coautor
autoridade: autoritário, autoritarismo, ?autorizar
autorizar: autorização, desautorizar
auxílio: auxiliar
aval: avalista, avalizar
avaliar: avaliação, avaliador, reavaliar
avançar: avanço, ?avante
avaro: avarento, avareza
avaria: avariar
ave: aviário, avicultura, avicultor, avícola
avelã: aveleira
aventura: aventurar, aventureiro, desventura
averiguar: averiguação
avião: aviação, aviador, hidroavião, aviãozinho
ávido: avidez
aviso: avisar, desavisado
avô: avó, vovô, vovó, vô, vó, bisavô, bisavó, trisavô, tataravô, tataravó
azar: azarado, azarão, azarento
azedo: azedar, azedume, azedinha
azeite: azeitar, azeiteiro, azeitona
azul: azulado, azular, azulão
azulejo: azulejista, azulejar

# Prefixed words and compounds whose root starts with another letter
bênção: abençoar
calmo: acalmar
campo: acampar, acampamento
carícia: acariciar
casal: acasalar, acasalamento
cautela: acautelar
cobrir: acobertar
cômodo: acomodar, acomodação
conselho: aconselhar, aconselhamento, aconselhável
doce: adoçar, adoçante, adocicado, agridoce
dormir: adormecer, adormecido
jeito: ajeitar
joelho: ajoelhar
junto: ajuntar, ajuntamento, adjunto
largo: alargar, alargamento, alargador
laranja: alaranjado
leite: aleitamento
linha: alinhar, alinhamento, alinho, alinhavar
liso: alisar, alisamento, alisador
lista: alistar, alistamento
local: alocar, alocação
longo: alongar, alongamento
macio: amaciar, amaciante
maduro: amadurecer, amadurecimento
maldição: amaldiçoar
mama: amamentar, amamentação
manhã: amanhecer, ?amanhã
manso: amansar
manteiga: amanteigado
medo: amedrontar
mole: amolecer
monte: amontoar
mordaça: amordaçar
mostrar: amostra
ninho: aninhar
noite: anoitecer
normal: anormal, anormalidade
nota: anotar, anotação
nulo: anular, anulação
ontem: anteontem
projeto: anteprojeto
ver: antever, antevisão
vista: avistar, avistamento
oxidar: antioxidante
social: antissocial
terror: aterrorizar, aterrorizante, antiterrorismo
vírus: antivírus, antiviral
matéria: antimatéria
paixão: apaixonar, apaixonante, apaixonado
partido: apartidário
pavor: apavorar, apavorante
paz: apaziguar
pedra: apedrejar, apedrejamento
perceber: aperceber
perfeito: aperfeiçoar, aperfeiçoamento
pimenta: apimentar, apimentado
poder: apoderar
podre: apodrecer
ponta: apontar, apontador
posse: apossar
prazer: aprazível
pressa: apressar, apressado
prisão: aprisionar, aprisionamento
profundo: aprofundar, aprofundamento
pronto: aprontar
próprio: apropriar, apropriação
proveito: aproveitar, aproveitamento, aproveitador
próximo: aproximar, aproximação
punhal: apunhalar
quente: ?aquecer, ?aquecedor
redondo: arredondar
risco: arriscar
ritmo: arritmia
roxo: arroxeado
rua: arruaça, arruaceiro, arruamento
ruína: arruinar
salário: assalariado
seguro: assegurar
semelhante: assemelhar
simetria: assimetria, assimétrico
sinal: assinalar
sócio: associar, associação
soprar: assoprar
susto: assustar, assustador
tempo: atemporal
terra: aterrar, aterro, aterramento, aterragem, aterrissar, aterrissagem
tipo: atípico
tiro: atirar, atirador
tormento: atormentar
trás: atrás
veludo: aveludado
vermelho: avermelhado
vivo: avivar, avivamento
suficiente: autossuficiente
imune: autoimune
mutilar: automutilação
peça: autopeça
verbo: advérbio

# Words that only look like another's relative
aba
abajur
abril
acácia
açafrão
acaso
acarajé
acari
acervo
acessório
acetona
acne
acorde
acostamento
Acre
acrílico
açude
adaga
adega
adepto
adulto
agosto
agrião
aipim
aipo
ala
alambique
alameda
álamo
albatroz
álbum
alça
alcachofra
alçapão
alcateia
alcatra
alcatrão
alecrim
alface
alga
algarismo
alicate
almanaque
almôndega
alpaca
alpendre
altar
alvará
alvenaria
ama
amazona
âmbar
ambulância
ambulante
ameba
amendoim
amido
ampola
ampulheta
amuleto
anca
ancião
andaime
andor
andorinha
angu
anil
anis
anta
antílope
anu
anzol
aposento
apostila
arara
araucária
arca
área
arena
arenque
argola
armário
aro
aroeira
arquipélago
arraia
arroba
arroio
arruda
ás
aspirina
assoalho
assunto
ata
atalho
atlas
atum
aura
aurora
aveia
avenida
avental
avestruz
axila
azia
