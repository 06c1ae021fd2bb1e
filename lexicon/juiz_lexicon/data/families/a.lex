format: 1
# Word families whose root starts with A.

[families]
abacate: abacateiro, abacatada
abacaxi: abacaxizeiro, abacaxizal
abade: abadia, abadessa, abacial
abafar: abafador, abafamento, abafadiço, ?desabafar
abalo: abalar, inabalável
abanar: abano, abanador
abandono: abandonar
abastecer: abastecimento, abastecedor, reabastecer, desabastecimento, reabastecimento
abater: abate, abatedouro, abatimento, abatido
abdicar: abdicação
abdômen: abdome, abdominal, abdominoplastia
abduzir: abdução
abelha: abelhudo, abelhão, abelheiro, abelhinha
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
abrir: aberto, abertura, abridor, reabrir, reabertura, entreabrir, entreaberto, boquiaberto, abre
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
ação: acionar, acionamento, acionista, acionário, ?agir, ?reação
acatar: acatamento, desacato, desacatar
aceitar: aceitação, aceitável, aceite, aceito, inaceitável
acelerar: aceleração, acelerador, acelerômetro, desacelerar, desaceleração
acender: aceso, acendedor, acendimento, reacender
aceno: acenar
acento: acentuar, acentuação
acerola: aceroleira
acesso: acessar, aceder, acessível, acessibilidade, inacessível
achar: achado, achismo
achatar: achatado, achatamento
acidente: acidental, acidentar, acidentado
ácido: acidez, acidificar, acidulante, antiácido, aminoácido
aclamar: aclamação
aço: aciaria
acolher: acolhedor, acolhimento, acolhida
acomodar: acomodação, acomodado, ?cômodo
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
acústica: acústico
adaptar: adaptação, adaptador, adaptável, adaptativo, adaptabilidade, readaptar
adequar: adequação, inadequado, inadequação
adereço: aderecista
aderir: aderência, aderente, adesão, antiaderente, ?adesivo
adesivo: adesivar, adesivagem, autoadesivo
adestrar: adestrador, adestramento, ?destro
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
agarrar: agarrão, desgarrar
agasalho: agasalhar
agência: agenciar, agenciador, ?agente
agenda: agendar, agendamento, reagendar
ágil: agilidade, agilizar
agiota: agiotagem
agitar: agitação, agitador, agito
aglomerar: aglomeração, aglomerado
aglutinar: aglutinação
agonia: agonizar, agonizante, agoniar
agradar: agrado, agradável, desagradar, desagradável, desagrado
agradecer: agradecimento, agradecido
agrafar: agrafador, agrafo
agredir: agressão, agressivo, agressividade, agressor
agregar: agregação, agregador, desagregar, desagregação
agricultura: agricultor, agrícola, agro, ?agrário, ?agrônomo
agro: agrário, agronegócio, agroindústria, agroindustrial, agroecologia, agropecuária, agropecuário, agrotóxico, agronomia, agrônomo, agronômico
água: aguar, aguado, aguaceiro, aguada, aguardente, aquático, aquoso, aquário, aquífero, aqueduto, aquicultura, aquaviário, aquaplanagem, subaquático, desaguar, ?enxaguar, ?aquarela, ?aguapé
aguardar: aguardo
aguçar: ?agudo
águia: ?aquilino
agulha: agulhada, agulheiro, agulhão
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
Alcorão: Corão, corânico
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
Alexandria: alexandrino
alfabeto: alfabético, alfabetizar, alfabetização, analfabeto, analfabetismo
alfaiate: alfaiataria
alfândega: alfandegário
alfinete: alfinetar, alfinetada, alfineteiro
Algarve: algarvio
álgebra: algébrico
algema: algemar
algodão: algodoeiro, algodoal
alho: alheira, alheiro
aliar: aliado, aliança
alicerce: alicerçar
alienar: alienação, alienado, ?alienista
alienígena: alien
alimento: alimentar, alimentação, alimentício, alimentador
alistar: alistamento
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
alto: altura, altitude, altíssimo, altímetro, altiplano, altear, planalto, altinho, ?alteza, ?altivo, ?enaltecer
altruísmo: altruísta
alucinar: alucinação, alucinante, alucinógeno
aludir: alusão, alusivo
alugar: aluguel, aluguer
alumínio: aluminizado
aluno: alunado
alvejar: ?alvo
alvo: alvura, ?alvejante, ?alvinegro, ?alvirrubro, ?alviverde
alvor: alvorada, alvorecer
alvoroço: alvoroçar
amador: amadorismo
amanhecer: ?amanhã
Amapá: amapaense
amarelo: amarelar, amarelado, amarelão, amarelento, amarelinho, ?amarelinha
amargo: amargura, amargar, amargor, amargurado
amarrar: amarra, amarração, desamarrar
amassar: amasso, amassador, desamassar
amável: amabilidade
Amazonas: amazonense, Amazônia, amazônico, ?amazona
ambição: ambicioso, ambicionar
ambiente: ambiental, ambientar, ambientação, ambientalismo, ambientalista
ambíguo: ambiguidade
ambulante: ?perambular
ambulatório: ambulatorial, ?ambulância
ameaça: ameaçar, ameaçador
ameixa: ameixeira
amêndoa: amendoeira, amendoado
amendoim: amendoinzeiro
ameno: amenizar, amenidade
América: americano, americanizar, ameríndio, interamericano
amígdala: amigdalite
amigo: amizade, amigável, amistoso, amigão, inimigo, inimizade, amiguinho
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
analgésico: analgesia
análise: analisar, analisador, analista, analítico, psicanálise
analogia: análogo, ?analógico
anão: nanismo, anã, anãozinho, ?nanico
anarquia: anarquismo, anarquista, anárquico
anatomia: anatômico, anatomista
ancestral: ancestralidade
âncora: ancorar, ancoradouro, ancoragem
andar: andador, andante, andarilho, andança, ?andamento, ?desandar
Andes: andino
andorinha: andorinhão
anel: anelar, anelado
anemia: anêmico
anestesia: anestésico, anestesista, anestesiar, anestesiologista
anexo: anexar, anexação
anfitrião: anfitriã
angariar: angariação
anglo: anglicano, anglófono, anglicismo
Angola: angolano
ângulo: angular, anguloso, ?triângulo, ?retângulo
angústia: angustiante, angustiar
animal: animalesco, animália
ânimo: animar, animação, animador, animado, desânimo, desanimar, desanimador, reanimar, reanimação, ?anime
aniquilar: aniquilação
aniversário: aniversariante, aniversariar, níver
anjo: angelical, angélico, arcanjo, anjinho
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
antepassado: ?passado
antes: anterior
antibiótico: antibioticoterapia
antigo: antiguidade, antiquário, antiquado
antipatia: antipático
Antônio: Toninho, Tonho, Antonieta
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
apito: apitar, apitaço, apitada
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
aprender: aprendiz, aprendizado, aprendizagem, desaprender, reaprender
apresentar: apresentação, apresentador, apresentável
aprimorar: aprimoramento
aprovar: aprovação, desaprovar, desaprovação, ?reprovar
apto: aptidão, inapto
apurar: apuração, apuramento, apuro
aquarela: aquarelista, aquarelável
aquário: aquariano, aquarismo, aquarista
aquecer: aquecedor, aquecimento, superaquecer, desaquecer, ?quente, ?esquentar
ar: aéreo, arejar, arejado, aerar, aerado, ?aeróbico, ?aerossol, ?aeronave, ?aeroporto
Arábia: árabe, arábico, arabesco
arame: aramado
aranha: aracnídeo, aracnofobia, aranhão, aranhiço, aranhol
arar: arado, arável
arbítrio: arbitrário, arbitrariedade
árbitro: arbitrar, arbitragem, arbitral
arbusto: arbustivo
arco: arqueiro, arquear, ?arcada
arder: ardente, ardor, ardência, ardido, aguardente
ardil: ardiloso
areia: areal, arenoso, arenito, areeiro, areião, ?arear
Argélia: argelino
Argentina: argentino
argila: argiloso
argumento: argumentar, argumentação, argumentista
árido: aridez, semiárido
Áries: ariano
aristocracia: aristocrata, aristocrático
arlequim: arlequina
arma: armar, armado, armamento, armamentista, armeiro, armaria, armada, desarmar, desarmamento, desarme, arminha, ?armadura
armar: armação, armador, ?armadilha
armazém: armazenar, armazenagem, armazenamento
Armênia: armênio
aroma: aromático, aromatizar, aromatizante, aromatizador, aromaterapia
arpão: arpoar, arpoador
arqueologia: arqueólogo, arqueológico
arquiteto: arquitetura, arquitetônico, arquitetar, arquitecto
arquivo: arquivar, arquivamento, arquivista, arquivologia, arquivologista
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
arroz: arrozal, arrozeiro, arrozinho, ?rizicultura
arruaça: arruaceiro
arrumar: arrumação, arrumadeira, arrumo, desarrumar, arrumadinho
arte: artista, artístico, arteiro, ?artesão, ?artesanato, ?artesanal
artéria: arterial, arteriosclerose
artesão: artesanato, artesanal
Ártico: árctico, ?Antártico
articular: articulação, articulador, articulado, desarticular
artifício: artificial, artífice
artigo: articulista
artilharia: artilheiro
árvore: arvoredo, arborizar, arborização, arbóreo, arvorismo, arborícola
asa: asinha, ?alado
ascender: ascendência, ascendente, ascensão, ascensor, ascensorista
asco: asqueroso
asfalto: asfaltar, asfaltamento, asfáltico
asfixia: asfixiar, asfixiante
Ásia: asiático, Eurásia
asilo: asilar
asma: asmático
asno: ?asneira
áspero: aspereza
aspirar: aspirador, aspiração, aspirante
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
astro: ?astral, astronauta, astronave, astronomia, astrônomo, astronômico, astrologia, astrólogo, astrológico, astrofísica, astrofísico, astrónomo, ?asteroide
astúcia: astuto, astucioso
atacado: atacadista, atacadão
ataque: atacar, atacante, ?atacador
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
ativo: ativar, ativação, ativador, atividade, ativismo, ativista, inativo, desativar, desativação, hiperativo, inatividade, hiperatividade, reativar, reativação
Atlântico: transatlântico, ?Atlântida
atleta: atlético, atletismo, atleticano, triatleta, paratleta
atmosfera: atmosférico
ato: entreato, ?ator, ?atuar, ?ação
átomo: atômico, subatômico
ator: atriz, atuar, atuação, atuante, actor, actriz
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
auditório: ?audiência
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
avaliar: avaliação, avaliador, reavaliar, reavaliação
avançar: avanço, avançado, ?avante
avaria: avariar
avaro: avarento, avareza
ave: aviário, avicultura, avicultor, avícola
avelã: aveleira
aventura: aventurar, aventureiro, desventura, ?ventura
averiguar: averiguação
avião: aviação, aviador, hidroavião, aviãozinho
ávido: avidez
aviso: avisar, desavisado
avô: avó, vovô, vovó, vô, vó, bisavô, bisavó, trisavô, tataravô, tataravó, avozinho, avozinha, vovozinha, vovozinho
azaleia: azálea
azar: azarado, azarão, azarento
azedo: azedar, azedume, azedinho
azeite: azeitar, azeiteiro, ?azeitona
azeitona: azeitoneira, azeitonado
azul: azulado, azular, azulão
azulejo: azulejista, azulejar

# Words with no relative, whatever they look like
aba
abajur
abril
absinto
abutre
acácia
açafrão
Acapulco
acarajé
acari
acém
acervo
acessório
acetona
acne
acorde
Acre
acrílico
açude
adaga
adega
adepto
adulto
agapórnis
agosto
agrião
aipim
aipo
airbag
ala
alambique
alameda
álamo
alazão
albatroz
álbum
alça
alcachofra
alçapão
alcateia
alcatra
alcatrão
Alcatraz
alecrim
alface
alga
algarismo
algoz
alhada
alicate
almanaque
almôndega
aloe
alpaca
alpendre
altar
alvará
alvenaria
ama
âmbar
ambrosia
ameba
amido
ampola
ampulheta
amuleto
anaconda
ananás
anca
ancião
ancinho
andaime
andor
anêmona
angu
anil
anis
anta
antepasto
antídoto
Antígua
antílope
anu
anzol
Apolo
aposento
apostila
Aquiles
aramaico
arara
araucária
arca
arcade
área
arena
arenque
argola
armadeira
armário
arminho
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
azedinha
azia
atolar: atoleiro
