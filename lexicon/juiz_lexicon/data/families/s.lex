format: 1
# Word families whose root starts with S.

[families]
Saara: saariano, subsaariano
sábado: sabático, ?sabatina
sabão: ensaboar, sabonete, saboneteira, saboaria
saber: sabedoria, sábio, sabido, sabichão, sabe-tudo, ?sapiência
sabor: saborear, saboroso, saborizar, dissabor
sabotar: sabotagem, sabotador
sacana: sacanagem, sacanear
sacar: saque, sacador, saca-rolhas, ?sacada
sacerdote: sacerdotisa, sacerdócio, sacerdotal
saciar: saciedade, insaciável
saco: ensacar, saca, sacola, sacolão, sacoleiro, sacolé, saquinho
sacramento: sacramental, sacramentar
sacrifício: sacrificar
sacristia: sacristão, ?sacro
sacudir: sacudida, sacudidela
sádico: sadismo, sadomasoquismo
safado: safadeza
safra: entressafra
sagaz: sagacidade
sagitário: sagitariano
sagrado: sagrar, sacro, consagrar, consagração, ?sacramento, ?sacrilégio
saia: saiote, minissaia
sair: saída, saideira, sobressair
sal: salgar, salgado, salgadinho, saleiro, salina, salino, salinidade, salmoura, dessalgar, dessalinizar, ?salobro
sala: saleta, antessala, salinha, ?salão
salada: saladeira, saladinha
salame: salaminho
salão: ?saleta
salário: assalariado, salarial
saldo: saldar, saldão
saliente: saliência, salientar
saliva: salivar, salivação
salmo: salmista
salpicar: salpico, ?salpicão
salsa: salsinha, ?salsão
salsicha: salsichão, salsicharia
saltear: salteador
salto: saltar, saltador, saltitar, saltitante, sobressalto
salvar: salvação, salvador, salvamento, salvo, salvaguarda, salvaguardar, salva-vidas
samba: sambar, sambista, sambódromo
sanção: sancionar
sanduíche: sanduicheira, sanduicheria, sanduba
sanear: saneamento, ?sanitário
sanfona: sanfoneiro, sanfonado
sangue: ensanguentado, sangrar, sangramento, sangrento, sangria, sanguinário, sanguíneo, sanguessuga, consanguíneo
sanitário: sanita, sanitarista
santo: santeiro, santidade, santificar, santificação, santuário, santinho, santa, santíssimo, ?santista
Santos: santista
são: sanidade, sanar, insano, insanidade, ?sanatório, ?sadio
sapato: sapataria, sapateiro, sapateira, sapatilha, sapatada, sapatear, sapateado, sapateador, sapatênis, sapatinho, sapatão
sapo: sapinho, sapa, saparia
saquear: saque, saqueador
sarcasmo: sarcástico
sarda: sardento
sardinha: sardinhada
sarna: sarnento
satã: satanás, satânico, satanismo, satanista
satélite: satelital
sátira: satírico, satirizar
satisfazer: satisfação, satisfatório, satisfeito, insatisfação, insatisfatório, insatisfeito
saturar: saturação
saudade: saudoso, saudosista, saudosismo
saudar: saudação
saúde: saudável, ?sadio, ?salutar, ?insalubre
savana: savânico
saxofone: sax, saxofonista
sazonal: sazonalidade
sebo: seboso, sebáceo, ensebar
seção: secção, seccional, seccionar, subseção
seco: secar, seca, secador, secadora, secagem, secante, secura, ressecar, ressecamento
secreção: secretar
secretário: secretaria, secretariado, subsecretário, secretária
século: secular
seda: sedoso, bicho-da-seda
sedar: sedação, sedativo
sede: sedento
sedentário: sedentarismo
sediar: sede
sedimento: sedimentar, sedimentação
seduzir: sedução, sedutor
segmento: segmentar, segmentação
segredo: secreto, segredar, secretismo
segregar: segregação
seguir: seguidor, seguimento, seguinte, ?perseguir, ?prosseguir, ?sequência
segundo: secundário, secundarista, segunda-feira
seguro: assegurar, segurança, segurar, seguradora, seguridade, inseguro, insegurança
seis: sexto, sexteto, sessenta, seiscentos, dezesseis, sexta-feira
seita: sectário, sectarismo
sela: selar, selim, selaria, seleiro
seleção: selecionar, selecionador, seletivo, seletividade, seleto, seletor
selo: selar, selagem, selante
selva: selvagem, selvageria, ?silvestre
semáforo: semafórico
semana: semanal, semanário
semelhante: assemelhar, semelhança
sêmen: seminal, inseminar, inseminação
semente: semear, semeador, semeadura, sementeira
semestre: semestral
seminário: seminarista
semita: semitismo, antissemita
sêmola: semolina
senado: senador, senatorial
Senegal: senegalês
senhor: senhorita, senhoria, senhorio, senhorial, sinhá, sinhô, monsenhor
senil: senilidade
sensação: sensacional, sensacionalismo, sensacionalista
senso: sensato, sensatez, insensato, insensatez
sensor: sensorial, sensoriamento
sensual: sensualidade, sensualizar
sentar: assento, assentar
sentença: sentenciar
sentir: sentido, sentimento, sentimental, sentimentalismo, sensação, sensível, sensibilidade, sensibilizar, sensibilização, insensível, insensibilidade, pressentir, pressentimento, ?sensorial
separar: separação, separador, separatismo, separatista, inseparável
sepultar: sepultamento, sepultura, sepulcro, sepultador
sequência: sequencial, sequenciar, sequenciamento, subsequente
sequestro: sequestrar, sequestrador
serenata: seresta, seresteiro
sereno: serenidade, serenar
Sergipe: sergipano
série: seriado, serial, minissérie
seringa: ?seringueira, ?seringueiro
seringueira: seringueiro, seringal
sério: seriedade
serpente: serpentear, serpentário, ?serpentina
serra: serrar, serrote, serragem, serraria, serrador, serrilha, motosserra, serrinha, ?serralheiro
serralheiro: serralheria
serrano: serra, serrania
sertão: sertanejo, sertanista
Sérvia: sérvio
serviço: desserviço
servir: serviço, serviçal, servidor, servente, serventia, servo, servidão, servil, desserviço
seta: setinha
sete: sétimo, setenta, setecentos, dezessete
setor: setorial
severo: severidade
sexo: bissexual, bissexualidade, sexual, sexualidade, sexualização, sexismo, sexista, sexólogo, unissex, assexuado, homossexual, heterossexual, transexual, ?sexy
shopping: shop
short: shorts, shortinho
show: showman
Sibéria: siberiano
Sicília: siciliano
siderurgia: siderúrgica, siderúrgico
sigilo: sigiloso
significar: significado, significação, significância, significante, significativo, insignificante, insignificância
sílaba: silábico, silabário, monossílabo, dissílaba
silêncio: silenciar, silenciador, silenciamento, silencioso
silício: sílica, ?silicone
silicone: siliconado
símbolo: simbólico, simbolismo, simbolizar, simbologia
simetria: assimetria, assimétrico, simétrico
similar: similaridade
simpatia: simpático, simpatizar, simpatizante
simples: simplicidade, simplificar, simplificação, simplista, simplório
simular: simulação, simulador, simulado, simulacro
sinal: assinalar, sinalizar, sinalização, sinalizador, sinaleiro, sinaleira
sincero: sinceridade
sincronia: sincronismo, sincronizar, sincronização
sindicato: sindical, sindicalismo, sindicalista, sindicalizar
sinfonia: sinfônico
singelo: singeleza
singular: singularidade
sino: sineta, sineiro, sininho
sintaxe: sintático
síntese: sintético, sintetizar, sintetizador, ?fotossíntese
sintoma: sintomático, assintomático
sintonia: sintonizar
sinuca: sinuqueiro
Síria: sírio
sismo: sísmico, sismógrafo
sistema: sistemático, sistematizar, sistematização, sistêmico, subsistema, ecossistema
sítio: sitiante
situar: situação
skate: skatista, esqueite, esqueitista
só: sozinho, somente, ?solidão, ?solitário
soberano: soberania
soberba: soberbo
sobra: sobrar, sobras
sobrado: sobradinho
sobrancelha: sobrancelhudo
sóbrio: sobriedade
socar: socador
social: antissocial, sociedade, sociável, sociabilidade, socializar, socialização, socialismo, socialista, socialite, sociologia, sociólogo, sociológico, psicossocial, socioambiental, sociocultural
sócio: associar, associação, sociedade, societário, associado
soco: socar, soqueira
socorro: socorrer, socorrista, pronto-socorro, socorrido
sódio: sódico
sofá: sofá-cama
sofisticar: sofisticação
sofrer: sofredor, sofrimento, sofrível, sofrência
sol: ensolarado, girassol, solar, solário, insolação, guarda-sol, solzinho, solzão, ?solstício, ?solarengo
sola: solado
solda: soldar, soldador, soldagem
soldado: soldadesca, soldadinho, ?soldo
solene: solenidade
solicitar: solicitação, solicitante
solidão: solitário, solitária
solidário: solidariedade, solidarizar
sólido: solidez, solidificar, consolidar
solista: solo
solo: subsolo
solteiro: solteirão, solteirice
solto: soltar, soltura
solução: solucionar, insolúvel
soluço: soluçar
solúvel: solubilidade, solvente, solução, insolúvel, dissolver
som: soar, sonoro, sonoridade, sonorizar, sonorização, sonoplasta, sônico, supersônico, ultrassom, ressoar, ressonância, uníssono, ?sonar
soma: somar, somatório
Somália: somali
sombra: sombrear, sombreamento, sombrinha, ?sombrio, ?sombreiro, ?assombrar
sonda: sondar, sondagem
sonegar: sonegação, sonegador
sonho: sonhar, sonhador
sono: soneca, sonolência, sonolento, sonífero, sonâmbulo, sonambulismo, insônia, insone
sopa: ensopado, ensopar, sopeira, sopão, sopinha
soprar: assoprar
sopro: soprar, assoprar, assopro, soprador
soro: sorologia
sorriso: sorrir, sorridente
sorte: sortudo, sortear, sorteio
sorvete: sorveteria, sorveteiro, sorveteira, sorvetinho
sossego: sossegar, desassossego
sova: sovar
sovaco: sovaqueira
stripper: strip, striptease
suave: suavidade, suavizar
subir: subida
subjetivo: subjetividade
submergir: submerso, submersão, submersível
submeter: submissão, submisso
subordinar: subordinação, insubordinação
suborno: subornar
subsídio: subsidiar
substância: substancial, substancioso
substituir: substituição, substituto, substitutivo, substituível, insubstituível
subtrair: subtração
subúrbio: suburbano
subverter: subversão, subversivo
sucata: sucatear, sucateiro
suceder: sucessão, sucessor, sucessório, sucessivo
sucesso: insucesso, bem-sucedido
suco: suquinho, suqueira, ?suculento
suculento: suculenta, suculência
Sudão: sudanês
Suécia: sueco
suficiente: autossuficiente, suficiência, insuficiente, insuficiência
sufoco: sufocar, sufocamento, sufocante
sugar: sucção, sugador, sanguessuga
sugerir: sugestão, sugestivo
Suíça: suíço
suicídio: suicida, suicidar
suíno: suinocultura
sujeito: sujeitar, sujeição
sujo: sujar, sujeira, sujidade
sul: sulista, sulino, ?sudeste, ?sudoeste
sulco: sulcar
sultão: sultana, sultanato
sumir: sumiço
sumo: sumarento
sunga: sungão, sunguinha
suor: suar, suadouro, suadeira, sudorese
superar: superação, insuperável
superfície: superficial, superficialidade
superior: superioridade
superstição: supersticioso
supervisão: supervisionar, supervisor
suplemento: suplementar, suplementação
súplica: suplicar
supor: suposição, suposto, pressupor, pressuposto
suporte: suportar, suportável, insuportável
supremo: supremacia
suprimir: supressão
suprir: suprimento
surdo: ensurdecer, ensurdecedor, surdez
surfe: surf, surfar, surfista, windsurfe, kitesurfe
surgir: surgimento, ressurgir, ressurgimento
suricato: suricate
surpresa: surpreender, surpreendente, surpreso
surra: surrar
surreal: surrealismo, surrealista
surto: surtar
sushi: sushiman
suspeita: suspeitar, suspeito, suspeição
suspender: suspensão, suspenso, suspensório, ?suspense
suspiro: suspirar
sussurro: sussurrar
sustentar: sustento, sustentação, sustentável, sustentabilidade, insustentável
susto: assustar, assustador
sutiã: soutien
sutil: subtil, sutileza
sutura: suturar
suvenir: souvenir

# Words with no relative, whatever they look like
sabiá
sabre
sabujo
saci
safári
safira
saguão
salamandra
salgueiro
salitre
salmão
sálvia
samambaia
samurai
sandália
sândalo
Sansão
saquê
sarampo
sarar
sarcófago
sargento
sauna
scooter
seio
senha
sentinela
senzala
sereia
sertã
serval
sésamo
setembro
signo
Simba
sina
sinagoga
síndico
sirene
siri
smoking
sobretudo
sobrinho
socó
soda
sogro
soja
soleira
soneto
soprano
sósia
sótão
spa
spray
sucursal
suíte
sumário
sumô
surdina
