format: 1
# Acronyms and initialisms that most Brazilians know.
[slang]
# Documents, taxes and money
CPF, RG, CNH, CNPJ, CEP, CLT, CTPS, FGTS, INSS, PIS, Pasep, MEI
IPTU, IPVA, ICMS, IOF, IPI, ISS, IR, IRPF, Cofins, CPMF, DARF, DPVAT
PIB, IPCA, IGP-M, Selic, CDB, CDI, LCI, TED, DOC, Pix, SPC, IDH
PJ, PF, RH, CEO, CFO, SAC, SA, Ltda, VR, VT, PLR, EPI
# Government, law and politics
STF, STJ, TSE, TRE, TST, TCU, TJ, MP, MPF, AGU, CGU, OAB
PM, PRF, BOPE, ROTA, GCM, DP, BO, IML, UPP, CPI, PEC, ECA
FAB, Abin, Detran, Denatran, DNIT, CET, Procon, Ibama, ICMBio, Funai, Incra, Iphan
IBGE, Inpe, Inmet, Inmetro, Anvisa, Anatel, Aneel, Anac, BNDES, BC, BB, CEF
PT, PSDB, MDB, PMDB, PSOL, PDT, PL, PSB, PCdoB, PV, MST, CUT
UNE, ONG, CNBB, Fiesp, Sesc, Senac, Senai, Sesi, Sebrae, Apae, AACD, LBV
FHC, JK, ACM, AI-5, DOPS, PCC, CV, LGPD, Cras, BPC, CBF, COB
# The world
ONU, OMS, Otan, OEA, OMC, OIT, FMI, Unesco, Unicef, Opep, BRICS, Mercosul
EUA, USA, URSS, UE, UK, NY, Nasa, FBI, CIA, KGB, SWAT, Interpol
Fifa, Uefa, Conmebol, COI, NBA, NFL, NBB, UFC, MMA, WWE, F1, VAR
# Schools
MEC, Enem, Enade, Sisu, Prouni, Fies, EJA, EAD, TCC, ABNT, MBA, PhD
USP, Unicamp, Unesp, UFRJ, UFMG, UFRGS, UFBA, UnB, Uerj, PUC, FGV, ITA
IME, Fuvest, CNPq, Capes, ABL, Masp, MAM, QI, ABC, MMC, MDC, Libras
# Health and science
SUS, UTI, CTI, UPA, UBS, Samu, PS, CRM, HIV, aids, DST, IST
HPV, AVC, TPM, TOC, TDAH, DIU, DNA, RNA, ADN, IMC, LER
covid, H1N1, BCG, ECG, HDL, LDL, LSD, THC, pH, UV, UVA, FPS
H2O, CO2, O2, TNT, PVC, PET, EVA, MDF, GLP, GNV, CFC, ET
óvni, UFO, PCD, LGBT, LGBTQIA+, GLS, AA, SOS, SRD, RPG, DR, BFF
# Technology
PC, CPU, HD, SSD, RAM, ROM, USB, HDMI, VGA, LCD, OLED, GPS
CD, DVD, VHS, LP, K7, CD-ROM, MP3, MP4, PDF, JPG, PNG, HTML
WWW, URL, IP, VPN, SMS, DDD, DDI, SIM, TI, IA, NFT, NFC
3D, 2D, 4K, 3G, 4G, 5G, AM, FM, GB, MB, KB, PS5
PS4, PS2, GTA, CS, NPC, MSN, ICQ, iOS, FAQ, DIY, VIP, RSVP
# Media and transport
MPB, DJ, MC, HQ, BBB, SBT, MTV, CNN, BBC, HBO, ESPN, UOL
G1, CBN, JN, GNT, RBD, BTS, DC, ABS, SUV, BMW, VW, GM
BRT, VLT, CPTM, BR, km, kg, ml, cm, mm, RPM, 4x4, BMX
PP, GG, XG, WC, PB, a.C., d.C., etc, obs, RIP, INRI, QG
# States and cities
AC, AL, AP, BA, CE, DF, ES, GO, MA, MT, MS, MG
PA, PR, PE, PI, RJ, RN, RS, RO, RR, SC, SP, SE, TO, BH
