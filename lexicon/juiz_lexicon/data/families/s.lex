format: 1
# Word families, letter S. A few words stand under a root of another letter.

[families]
sábado: sabático, ?sabatina
sabão: sabonete, saboneteira, saboaria, ensaboar
saber: sabedoria, sábio, sabido, sabichão, sabe-tudo, ?sapiência
sabiá
sabor: saborear, saboroso, saborizar, dissabor
sabotar: sabotagem, sabotador
sabre
sacada
sacana: sacanagem, sacanear
sacar: saque, sacada, sacador, saca-rolhas
sacerdote: sacerdotisa, sacerdócio, sacerdotal
saci
saciar: saciedade, insaciável
saco: saca, sacola, sacolão, sacoleiro, sacolé, ensacar
sacramento: sacramental, sacramentar
sacrifício: sacrificar
sacristia: sacristão
sacudir: sacudida, sacudidela
sádico: sadismo, sadomasoquismo
safado: safadeza
safári
safira
safra: entressafra
sagaz: sagacidade
sagitário: sagitariano
sagrado: sagrar, sacro, consagrar, ?sacramento, ?sacrilégio, consagração
saia: saiote, minissaia
sair: saída, saideira, sobressair
sal: salgar, salgado, salgadinho, saleiro, salina, salino, salinidade, salmoura, dessalgar, dessalinizar, ?salobro, ?salitre
sala: salão, saleta, antessala
salada: saladeira
salamandra
salame: salaminho
salário: salarial, assalariado
saldo: saldar, saldão
salgueiro
saliente: saliência, salientar
saliva: salivar, salivação
salmão
salmo: salmista
salpicar: salpico, ?salpicão
salsa: salsinha, ?salsão
salsicha: salsichão, salsicharia
salto: saltar, saltador, saltitar, saltitante, sobressalto
salvar: salvação, salvador, salvamento, salvo, salvaguarda, salvaguardar, salva-vidas
sálvia
samba: sambar, sambista, sambódromo
samambaia
sanção: sancionar
sandália
sândalo
sanduíche: sanduicheira, sanduicheria
sanear: saneamento, ?sanitário
sanfona: sanfoneiro, sanfonado
sangue: sangrar, sangramento, sangrento, sangria, sanguinário, sanguíneo, sanguessuga, ensanguentado, consanguíneo
sanitário: sanita, sanitarista
santo: santeiro, santidade, santificar, santificação, santuário, santinho
Santos: santista
são: sanidade, sanar, insano, insanidade, ?sanatório, ?sadio
sapato: sapataria, sapateiro, sapateira, sapatilha, sapatada, sapatear, sapateado, sapateador, sapatênis
sapo
saquê
saquear: saque, saqueador
sarampo
sarar
sarcasmo: sarcástico
sarda: sardento
sardinha: sardinhada
sargento
sarna: sarnento
satã: satanás, satânico, satanismo
sátira: satírico, satirizar
satisfazer: satisfação, satisfatório, satisfeito, insatisfação, insatisfatório, insatisfeito
saturar: saturação
saudade: saudoso, saudosista, saudosismo
saudar: saudação
saúde: saudável, ?sadio, ?salutar, ?insalubre
saxofone: sax, saxofonista
sazonal: sazonalidade
sebo: seboso, sebáceo, ensebar
seção: secção, seccional, seccionar, subseção
seco: secar, seca, secador, secadora, secagem, secante, secura, ressecar, ressecamento
secreção: secretar
secretário: secretaria, secretariado, subsecretário
século: secular
seda: sedoso, bicho-da-seda
sedar: sedação, sedativo
sede: sedento
sediar: sede
sedentário: sedentarismo
sedimento: sedimentar, sedimentação
seduzir: sedução, sedutor
segmento: segmentar, segmentação
segredo: secreto, segredar, secretismo
segregar: segregação
seguir: seguidor, seguimento, seguinte, ?perseguir, ?prosseguir, ?sequência
segundo: secundário, secundarista, segunda-feira
seguro: segurança, segurar, seguradora, seguridade, assegurar, inseguro, insegurança
seio
seis: sexto, sexteto, sessenta, seiscentos, dezesseis, sexta-feira
seita: sectário, sectarismo
sela: selar, selim, selaria, seleiro
seleção: selecionar, selecionador, seletivo, seletividade, seleto, seletor
selo: selar, selagem, selante
selva: selvagem, selvageria, ?silvestre
semana: semanal, semanário
semelhante: semelhança, assemelhar
semente: semear, semeador, semeadura, sementeira
sêmen: seminal, inseminar, inseminação
semestre: semestral
seminário: seminarista
semita: semitismo, antissemita
senado: senador, senatorial
Senegal: senegalês
senha
senhor: senhorita, senhoria, senhorio, senhorial, sinhá, sinhô, monsenhor
senil: senilidade
sensação: sensacional, sensacionalismo, sensacionalista
senso: sensato, sensatez, insensato, insensatez
sensor: sensorial, sensoriamento
sensual: sensualidade, sensualizar
sentar: assento, assentar
sentença: sentenciar
sentinela
sentir: sentido, sentimento, sentimental, sentimentalismo, sensação, sensível, sensibilidade, sensibilizar, sensibilização, insensível, insensibilidade, pressentir, pressentimento, ?sensorial
separar: separação, separador, separatismo, separatista, inseparável
sepultar: sepultamento, sepultura, sepulcro, sepultador
sequência: sequencial, sequenciar, sequenciamento, subsequente
sequestro: sequestrar, sequestrador
sereia
serenata: seresta, seresteiro
sereno: serenidade, serenar
Sergipe: sergipano
série: seriado, serial, minissérie
seringa
seringueira: seringueiro, seringal
sério: seriedade
serpente: serpentear, serpentário, ?serpentina
serra: serrar, serrote, serragem, serraria, serrador, serrilha, motosserra, ?serralheiro
serrano: serra, serrania
serralheiro: serralheria
sertão: sertanejo, sertanista
Sérvia: sérvio
servir: serviço, serviçal, servidor, servente, serventia, servo, servidão, servil, desserviço
seta
sete: sétimo, setenta, setecentos, dezessete
setembro
setor: setorial
severo: severidade
sexo: sexual, sexualidade, sexualização, sexismo, sexista, sexy, sexólogo, unissex, assexuado, homossexual, heterossexual, bissexual, transexual
Sibéria: siberiano
Sicília: siciliano
siderurgia: siderúrgica, siderúrgico
sigilo: sigiloso
significar: significado, significação, significância, significante, significativo, insignificante, insignificância
signo
sílaba: silábico, silabário, monossílabo, dissílaba
silêncio: silenciar, silenciador, silenciamento, silencioso
silicone: siliconado
símbolo: simbólico, simbolismo, simbolizar, simbologia
simetria: simétrico, assimetria, assimétrico
similar: similaridade
simpatia: simpático, simpatizar, simpatizante
simples: simplicidade, simplificar, simplificação, simplista, simplório
simular: simulação, simulador, simulado, simulacro
sina
sinal: sinalizar, sinalização, sinalizador, sinaleiro, sinaleira, assinalar
sincero: sinceridade
sincronia: sincronismo, sincronizar, sincronização
sindicato: sindical, sindicalismo, sindicalista, sindicalizar
síndico
sinfonia: sinfônico
singelo: singeleza
singular: singularidade
sino: sineta, sineiro
sintaxe: sintático
síntese: sintético, sintetizar, sintetizador, ?fotossíntese
sintoma: sintomático, assintomático
sintonia: sintonizar
sinuca: sinuqueiro
sirene
siri
Síria: sírio
sismo: sísmico, sismógrafo
sistema: sistemático, sistematizar, sistematização, sistêmico, subsistema, ecossistema
sítio: sitiante
situar: situação
skate: skatista
só: sozinho, somente, ?solidão, ?solitário
soberano: soberania
soberba: soberbo
sobra: sobrar
sobrado
sobrancelha: sobrancelhudo
sobremesa
sobrinho
sóbrio: sobriedade
social: sociedade, sociável, sociabilidade, socializar, socialização, socialismo, socialista, socialite, antissocial, sociologia, sociólogo, sociológico, psicossocial, socioambiental, sociocultural
sócio: sociedade, societário, associar, associação, associado
soco: socar, socador
socorro: socorrer, socorrista, pronto-socorro
soda
sofá: sofá-cama
sofisticar: sofisticação
sofrer: sofredor, sofrimento, sofrível, sofrência
sogro
sol: solar, solário, ensolarado, insolação, girassol, guarda-sol, ?solstício
sola: solado
solda: soldar, soldador, soldagem
soldado: soldadesca
solene: solenidade
solicitar: solicitação, solicitante
solidão: solitário, solitária
solidário: solidariedade, solidarizar
sólido: solidez, solidificar, consolidar
solo: subsolo
solista: solo
solteiro: solteirão, solteirice
solto: soltar, soltura
solução: solucionar, insolúvel
solúvel: solubilidade, solvente, solução, insolúvel, dissolver
soluço: soluçar
som: soar, sonoro, sonoridade, sonorizar, sonorização, sonoplasta, sônico, supersônico, ultrassom, ressoar, ressonância, uníssono, ?sonar
soma: somar, somatório
Somália: somali
sombra: sombrear, sombreamento, sombrinha, sombrio, ?sombreiro, ?assombrar
sonda: sondar, sondagem
sonegar: sonegação, sonegador
soneto
sonho: sonhar, sonhador
sono: soneca, sonolência, sonolento, sonífero, sonâmbulo, sonambulismo, insônia, insone
sopa: sopeira, sopão, ensopado, ensopar
soprano
sopro: soprar, assoprar, assopro, soprador
soro: sorologia
sorriso: sorrir, sorridente
sorte: sortudo, sortear, sorteio
sorvete: sorveteria, sorveteiro, sorveteira
sossego: sossegar, desassossego
sova: sovar
sovaco: sovaqueira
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
suco: ?suculento
Sudão: sudanês
Suécia: sueco
suficiente: suficiência, insuficiente, insuficiência, autossuficiente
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
sumô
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
surdo: surdez, ensurdecer, ensurdecedor, ?surdina
surfe: surf, surfar, surfista, windsurfe, kitesurfe
surgir: surgimento, ressurgir, ressurgimento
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
sutil: subtil, sutileza
sutura: suturar
