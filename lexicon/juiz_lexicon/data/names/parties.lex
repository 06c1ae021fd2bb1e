format: 1
# Political parties and groupings.
[names]
# Brazilian parties
Movimento Democrático Brasileiro, Partido do Movimento Democrático Brasileiro, Partido da Social Democracia Brasileira, Partido Democrático Trabalhista, Partido Trabalhista Brasileiro, Partido Socialista Brasileiro, Partido Comunista Brasileiro, Partido Comunista do Brasil, Partido Socialismo e Liberdade, Partido Liberal, Partido Social Liberal, Partido Social Democrático
Partido Social Cristão, Partido Progressista, Partido Verde, Partido Novo, Partido da Frente Liberal, Partido da República, Partido Popular Socialista, Partido da Causa Operária, Partido Socialista dos Trabalhadores Unificado, Partido da Mulher Brasileira, Partido da Mobilização Nacional, Partido da Reconstrução Nacional
Partido Republicano Brasileiro, Partido Republicano Paulista, Partido Republicano Mineiro, Partido Democrático Social, Partido Conservador, União Brasil, Rede Sustentabilidade, Unidade Popular, Democracia Cristã, Aliança pelo Brasil, Aliança Renovadora Nacional, União Democrática Nacional
Ação Integralista Brasileira, Aliança Nacional Libertadora, Aliança Liberal, Ação Libertadora Nacional, Vanguarda Popular Revolucionária, VAR-Palmares, MR-8, Bancada Evangélica, Bancada da Bala, Foro de São Paulo, PSD, PSL
PSC, PTB, PCB, PCO, PSTU, PFL, PPS, PRB, PRN, PRTB, PMN, PMB
PHS, PRP, PTC, PTN, PSDC, PTdoB, PDS, PDC, PPB, PPL, PRD, DEM
Prona, UDN, ANL, AIB
# Parties abroad
Partido Trabalhista, Partido Socialista, Partido Social Democrata, Partido Popular, Partido Comunista Chinês, Partido Comunista Português, Partido Comunista de Cuba, Partido Comunista da União Soviética, Partido Bolchevique, Partido Nacional Fascista, Partido Justicialista, Partido Colorado
Partido Pirata, Partido Revolucionário Institucional, Partido dos Panteras Negras, Bloco de Esquerda, Iniciativa Liberal, Frente Ampla, Frente Nacional, Frente Sandinista, Reagrupamento Nacional, União Cívica Radical, União Democrata-Cristã, La Libertad Avanza
Alternativa para a Alemanha, Força Itália, Irmãos da Itália, Liga Norte, Movimento Cinco Estrelas, Rússia Unida, Congresso Nacional Africano, Kuomintang, Likud, Fatah, Baath, Syriza
Sinn Féin, Tea Party, Frelimo, MPLA, PAIGC, PSOE, PCP, CDU, SPD, AfD, PSUV, Internacional Socialista
Internacional Comunista, Komintern, Juventude Hitlerista, Camisas Negras
