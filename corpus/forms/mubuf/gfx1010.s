// Each MUBUF form of gfx1010. Written by scripts/rebuild_corpus.py --forms.

// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1010 -show-encoding %s | FileCheck --check-prefix=GFX1010 %s
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx1010 -show-encoding %s | %extract-encodings | llvm-mc -triple=amdgcn -mcpu=gfx1010 -show-encoding -disassemble | FileCheck --check-prefix=GFX1010 %s

buffer_atomic_add v61, off, s[36:39], s40
// GFX1010: buffer_atomic_add v61, off, s[36:39], s40 ; encoding: [0x00,0x00,0xc8,0xe0,0x00,0x3d,0x09,0x28]

buffer_atomic_add v23, v29, s[8:11], s76 idxen offset:192
// GFX1010: buffer_atomic_add v23, v29, s[8:11], s76 idxen offset:192 ; encoding: [0xc0,0x20,0xc8,0xe0,0x1d,0x17,0x02,0x4c]

buffer_atomic_add v239, v[30:31], s[68:71], s76 idxen offen
// GFX1010: buffer_atomic_add v239, v[30:31], s[68:71], s76 idxen offen ; encoding: [0x00,0x30,0xc8,0xe0,0x1e,0xef,0x11,0x4c]

buffer_atomic_add v74, v23, s[36:39], s64 offen offset:2372
// GFX1010: buffer_atomic_add v74, v23, s[36:39], s64 offen offset:2372 ; encoding: [0x44,0x19,0xc8,0xe0,0x17,0x4a,0x09,0x40]

buffer_atomic_add_x2 v[8:9], off, ttmp[4:7], ttmp1
// GFX1010: buffer_atomic_add_x2 v[8:9], off, ttmp[4:7], ttmp1 ; encoding: [0x00,0x00,0x48,0xe1,0x00,0x08,0x1c,0x6d]

buffer_atomic_add_x2 v[102:103], v31, s[24:27], s52 idxen
// GFX1010: buffer_atomic_add_x2 v[102:103], v31, s[24:27], s52 idxen ; encoding: [0x00,0x20,0x48,0xe1,0x1f,0x66,0x06,0x34]

buffer_atomic_add_x2 v[18:19], v[32:33], s[64:67], s36 idxen offen
// GFX1010: buffer_atomic_add_x2 v[18:19], v[32:33], s[64:67], s36 idxen offen ; encoding: [0x00,0x30,0x48,0xe1,0x20,0x12,0x10,0x24]

buffer_atomic_add_x2 v[177:178], v245, s[44:47], s40 offen
// GFX1010: buffer_atomic_add_x2 v[177:178], v245, s[44:47], s40 offen ; encoding: [0x00,0x10,0x48,0xe1,0xf5,0xb1,0x0b,0x28]

buffer_atomic_and v66, off, s[16:19], s30
// GFX1010: buffer_atomic_and v66, off, s[16:19], s30 ; encoding: [0x00,0x00,0xe4,0xe0,0x00,0x42,0x04,0x1e]

buffer_atomic_and v46, v29, ttmp[8:11], s8 idxen offset:978
// GFX1010: buffer_atomic_and v46, v29, ttmp[8:11], s8 idxen offset:978 ; encoding: [0xd2,0x23,0xe4,0xe0,0x1d,0x2e,0x1d,0x08]

buffer_atomic_and v33, v[2:3], s[20:23], s19 idxen offen offset:1598
// GFX1010: buffer_atomic_and v33, v[2:3], s[20:23], s19 idxen offen offset:1598 ; encoding: [0x3e,0x36,0xe4,0xe0,0x02,0x21,0x05,0x13]

buffer_atomic_and v94, v69, s[64:67], s8 offen offset:1432
// GFX1010: buffer_atomic_and v94, v69, s[64:67], s8 offen offset:1432 ; encoding: [0x98,0x15,0xe4,0xe0,0x45,0x5e,0x10,0x08]

buffer_atomic_and_x2 v[36:37], off, s[72:75], s60
// GFX1010: buffer_atomic_and_x2 v[36:37], off, s[72:75], s60 ; encoding: [0x00,0x00,0x64,0xe1,0x00,0x24,0x12,0x3c]

buffer_atomic_and_x2 v[90:91], v11, ttmp[12:15], s4 idxen
// GFX1010: buffer_atomic_and_x2 v[90:91], v11, ttmp[12:15], s4 idxen ; encoding: [0x00,0x20,0x64,0xe1,0x0b,0x5a,0x1e,0x04]

buffer_atomic_and_x2 v[66:67], v[0:1], s[60:63], s56 idxen offen offset:3236
// GFX1010: buffer_atomic_and_x2 v[66:67], v[0:1], s[60:63], s56 idxen offen offset:3236 ; encoding: [0xa4,0x3c,0x64,0xe1,0x00,0x42,0x0f,0x38]

buffer_atomic_and_x2 v[30:31], v8, s[8:11], s64 offen
// GFX1010: buffer_atomic_and_x2 v[30:31], v8, s[8:11], s64 offen ; encoding: [0x00,0x10,0x64,0xe1,0x08,0x1e,0x02,0x40]

buffer_atomic_cmpswap v[8:9], off, s[68:71], s16 offset:2628
// GFX1010: buffer_atomic_cmpswap v[8:9], off, s[68:71], s16 offset:2628 ; encoding: [0x44,0x0a,0xc4,0xe0,0x00,0x08,0x11,0x10]

buffer_atomic_cmpswap v[6:7], v20, s[40:43], s79 idxen
// GFX1010: buffer_atomic_cmpswap v[6:7], v20, s[40:43], s79 idxen ; encoding: [0x00,0x20,0xc4,0xe0,0x14,0x06,0x0a,0x4f]

buffer_atomic_cmpswap v[94:95], v[48:49], s[72:75], s64 idxen offen
// GFX1010: buffer_atomic_cmpswap v[94:95], v[48:49], s[72:75], s64 idxen offen ; encoding: [0x00,0x30,0xc4,0xe0,0x30,0x5e,0x12,0x40]

buffer_atomic_cmpswap v[92:93], v95, ttmp[4:7], s32 offen offset:50
// GFX1010: buffer_atomic_cmpswap v[92:93], v95, ttmp[4:7], s32 offen offset:50 ; encoding: [0x32,0x10,0xc4,0xe0,0x5f,0x5c,0x1c,0x20]

buffer_atomic_cmpswap_x2 v[72:75], off, s[24:27], s36
// GFX1010: buffer_atomic_cmpswap_x2 v[72:75], off, s[24:27], s36 ; encoding: [0x00,0x00,0x44,0xe1,0x00,0x48,0x06,0x24]

buffer_atomic_cmpswap_x2 v[82:85], v49, s[36:39], s81 idxen offset:640 glc
// GFX1010: buffer_atomic_cmpswap_x2 v[82:85], v49, s[36:39], s81 idxen offset:640 glc ; encoding: [0x80,0x62,0x44,0xe1,0x31,0x52,0x09,0x51]

buffer_atomic_cmpswap_x2 v[34:37], v[14:15], s[36:39], s36 idxen offen offset:866 glc
// GFX1010: buffer_atomic_cmpswap_x2 v[34:37], v[14:15], s[36:39], s36 idxen offen offset:866 glc ; encoding: [0x62,0x73,0x44,0xe1,0x0e,0x22,0x09,0x24]

buffer_atomic_cmpswap_x2 v[84:87], v86, s[40:43], s52 offen glc
// GFX1010: buffer_atomic_cmpswap_x2 v[84:87], v86, s[40:43], s52 offen glc ; encoding: [0x00,0x50,0x44,0xe1,0x56,0x54,0x0a,0x34]

buffer_atomic_dec v118, off, s[4:7], s72 offset:776
// GFX1010: buffer_atomic_dec v118, off, s[4:7], s72 offset:776 ; encoding: [0x08,0x03,0xf4,0xe0,0x00,0x76,0x01,0x48]

buffer_atomic_dec v0, v17, s[24:27], s60 idxen
// GFX1010: buffer_atomic_dec v0, v17, s[24:27], s60 idxen ; encoding: [0x00,0x20,0xf4,0xe0,0x11,0x00,0x06,0x3c]

buffer_atomic_dec v84, v[10:11], s[20:23], s24 idxen offen
// GFX1010: buffer_atomic_dec v84, v[10:11], s[20:23], s24 idxen offen ; encoding: [0x00,0x30,0xf4,0xe0,0x0a,0x54,0x05,0x18]

buffer_atomic_dec v255, v13, s[24:27], 40 offen offset:1812 glc
// GFX1010: buffer_atomic_dec v255, v13, s[24:27], 40 offen offset:1812 glc ; encoding: [0x14,0x57,0xf4,0xe0,0x0d,0xff,0x06,0xa8]

buffer_atomic_dec_x2 v[12:13], off, s[4:7], s12
// GFX1010: buffer_atomic_dec_x2 v[12:13], off, s[4:7], s12 ; encoding: [0x00,0x00,0x74,0xe1,0x00,0x0c,0x01,0x0c]

buffer_atomic_dec_x2 v[12:13], v13, s[76:79], s76 idxen
// GFX1010: buffer_atomic_dec_x2 v[12:13], v13, s[76:79], s76 idxen ; encoding: [0x00,0x20,0x74,0xe1,0x0d,0x0c,0x13,0x4c]

buffer_atomic_dec_x2 v[90:91], v[76:77], s[32:35], s40 idxen offen
// GFX1010: buffer_atomic_dec_x2 v[90:91], v[76:77], s[32:35], s40 idxen offen ; encoding: [0x00,0x30,0x74,0xe1,0x4c,0x5a,0x08,0x28]

buffer_atomic_dec_x2 v[147:148], v81, s[64:67], s60 offen
// GFX1010: buffer_atomic_dec_x2 v[147:148], v81, s[64:67], s60 offen ; encoding: [0x00,0x10,0x74,0xe1,0x51,0x93,0x10,0x3c]

buffer_atomic_fcmpswap v[61:62], off, s[56:59], s4 offset:1593
// GFX1010: buffer_atomic_fcmpswap v[61:62], off, s[56:59], s4 offset:1593 ; encoding: [0x39,0x06,0xf8,0xe0,0x00,0x3d,0x0e,0x04]

buffer_atomic_fcmpswap v[94:95], v255, s[72:75], s36 idxen offset:3955
// GFX1010: buffer_atomic_fcmpswap v[94:95], v255, s[72:75], s36 idxen offset:3955 ; encoding: [0x73,0x2f,0xf8,0xe0,0xff,0x5e,0x12,0x24]

buffer_atomic_fcmpswap v[12:13], v[78:79], s[32:35], s8 idxen offen offset:3121
// GFX1010: buffer_atomic_fcmpswap v[12:13], v[78:79], s[32:35], s8 idxen offen offset:3121 ; encoding: [0x31,0x3c,0xf8,0xe0,0x4e,0x0c,0x08,0x08]

buffer_atomic_fcmpswap v[82:83], v60, s[8:11], s4 offen
// GFX1010: buffer_atomic_fcmpswap v[82:83], v60, s[8:11], s4 offen ; encoding: [0x00,0x10,0xf8,0xe0,0x3c,0x52,0x02,0x04]

buffer_atomic_fcmpswap_x2 v[0:3], off, s[28:31], s20
// GFX1010: buffer_atomic_fcmpswap_x2 v[0:3], off, s[28:31], s20 ; encoding: [0x00,0x00,0x78,0xe1,0x00,0x00,0x07,0x14]

buffer_atomic_fcmpswap_x2 v[60:63], v93, s[16:19], s52 idxen offset:4051
// GFX1010: buffer_atomic_fcmpswap_x2 v[60:63], v93, s[16:19], s52 idxen offset:4051 ; encoding: [0xd3,0x2f,0x78,0xe1,0x5d,0x3c,0x04,0x34]

buffer_atomic_fcmpswap_x2 v[46:49], v[213:214], s[60:63], s32 idxen offen
// GFX1010: buffer_atomic_fcmpswap_x2 v[46:49], v[213:214], s[60:63], s32 idxen offen ; encoding: [0x00,0x30,0x78,0xe1,0xd5,0x2e,0x0f,0x20]

buffer_atomic_fcmpswap_x2 v[115:118], v30, s[80:83], s56 offen
// GFX1010: buffer_atomic_fcmpswap_x2 v[115:118], v30, s[80:83], s56 offen ; encoding: [0x00,0x10,0x78,0xe1,0x1e,0x73,0x14,0x38]

buffer_atomic_fmax v2, off, s[60:63], s60
// GFX1010: buffer_atomic_fmax v2, off, s[60:63], s60 ; encoding: [0x00,0x00,0x00,0xe1,0x00,0x02,0x0f,0x3c]

buffer_atomic_fmax v78, v11, s[20:23], -4 idxen
// GFX1010: buffer_atomic_fmax v78, v11, s[20:23], -4 idxen ; encoding: [0x00,0x20,0x00,0xe1,0x0b,0x4e,0x05,0xc4]

buffer_atomic_fmax v40, v[2:3], s[40:43], 1.0 idxen offen
// GFX1010: buffer_atomic_fmax v40, v[2:3], s[40:43], 1.0 idxen offen ; encoding: [0x00,0x30,0x00,0xe1,0x02,0x28,0x0a,0xf2]

buffer_atomic_fmax v17, v201, ttmp[8:11], s76 offen offset:1514
// GFX1010: buffer_atomic_fmax v17, v201, ttmp[8:11], s76 offen offset:1514 ; encoding: [0xea,0x15,0x00,0xe1,0xc9,0x11,0x1d,0x4c]

buffer_atomic_fmax_x2 v[30:31], off, s[4:7], vcc_lo
// GFX1010: buffer_atomic_fmax_x2 v[30:31], off, s[4:7], vcc_lo ; encoding: [0x00,0x00,0x80,0xe1,0x00,0x1e,0x01,0x6a]

buffer_atomic_fmax_x2 v[18:19], v255, s[56:59], s0 idxen
// GFX1010: buffer_atomic_fmax_x2 v[18:19], v255, s[56:59], s0 idxen ; encoding: [0x00,0x20,0x80,0xe1,0xff,0x12,0x0e,0x00]

buffer_atomic_fmax_x2 v[6:7], v[66:67], s[24:27], s16 idxen offen
// GFX1010: buffer_atomic_fmax_x2 v[6:7], v[66:67], s[24:27], s16 idxen offen ; encoding: [0x00,0x30,0x80,0xe1,0x42,0x06,0x06,0x10]

buffer_atomic_fmax_x2 v[248:249], v99, s[48:51], s24 offen offset:1153
// GFX1010: buffer_atomic_fmax_x2 v[248:249], v99, s[48:51], s24 offen offset:1153 ; encoding: [0x81,0x14,0x80,0xe1,0x63,0xf8,0x0c,0x18]

buffer_atomic_fmin v30, off, ttmp[8:11], s16
// GFX1010: buffer_atomic_fmin v30, off, ttmp[8:11], s16 ; encoding: [0x00,0x00,0xfc,0xe0,0x00,0x1e,0x1d,0x10]

buffer_atomic_fmin v54, v208, s[4:7], s68 idxen glc slc
// GFX1010: buffer_atomic_fmin v54, v208, s[4:7], s68 idxen glc slc ; encoding: [0x00,0x60,0xfc,0xe0,0xd0,0x36,0x41,0x44]

buffer_atomic_fmin v92, v[0:1], s[24:27], s36 idxen offen offset:3975
// GFX1010: buffer_atomic_fmin v92, v[0:1], s[24:27], s36 idxen offen offset:3975 ; encoding: [0x87,0x3f,0xfc,0xe0,0x00,0x5c,0x06,0x24]

buffer_atomic_fmin v2, v255, s[12:15], s64 offen
// GFX1010: buffer_atomic_fmin v2, v255, s[12:15], s64 offen ; encoding: [0x00,0x10,0xfc,0xe0,0xff,0x02,0x03,0x40]

buffer_atomic_fmin_x2 v[14:15], off, s[68:71], s32
// GFX1010: buffer_atomic_fmin_x2 v[14:15], off, s[68:71], s32 ; encoding: [0x00,0x00,0x7c,0xe1,0x00,0x0e,0x11,0x20]

buffer_atomic_fmin_x2 v[44:45], v28, s[76:79], s40 idxen offset:442
// GFX1010: buffer_atomic_fmin_x2 v[44:45], v28, s[76:79], s40 idxen offset:442 ; encoding: [0xba,0x21,0x7c,0xe1,0x1c,0x2c,0x13,0x28]

buffer_atomic_fmin_x2 v[46:47], v[76:77], s[88:91], s12 idxen offen offset:1994
// GFX1010: buffer_atomic_fmin_x2 v[46:47], v[76:77], s[88:91], s12 idxen offen offset:1994 ; encoding: [0xca,0x37,0x7c,0xe1,0x4c,0x2e,0x16,0x0c]

buffer_atomic_fmin_x2 v[6:7], v12, s[68:71], s48 offen glc
// GFX1010: buffer_atomic_fmin_x2 v[6:7], v12, s[68:71], s48 offen glc ; encoding: [0x00,0x50,0x7c,0xe1,0x0c,0x06,0x11,0x30]

buffer_atomic_inc v88, off, ttmp[8:11], s8 offset:1895
// GFX1010: buffer_atomic_inc v88, off, ttmp[8:11], s8 offset:1895 ; encoding: [0x67,0x07,0xf0,0xe0,0x00,0x58,0x1d,0x08]

buffer_atomic_inc v15, v43, s[56:59], ttmp4 idxen offset:2
// GFX1010: buffer_atomic_inc v15, v43, s[56:59], ttmp4 idxen offset:2 ; encoding: [0x02,0x20,0xf0,0xe0,0x2b,0x0f,0x0e,0x70]

buffer_atomic_inc v231, v[48:49], s[40:43], s25 idxen offen
// GFX1010: buffer_atomic_inc v231, v[48:49], s[40:43], s25 idxen offen ; encoding: [0x00,0x30,0xf0,0xe0,0x30,0xe7,0x0a,0x19]

buffer_atomic_inc v40, v68, s[44:47], 8 offen
// GFX1010: buffer_atomic_inc v40, v68, s[44:47], 8 offen ; encoding: [0x00,0x10,0xf0,0xe0,0x44,0x28,0x0b,0x88]

buffer_atomic_inc_x2 v[60:61], off, s[64:67], s44 glc slc
// GFX1010: buffer_atomic_inc_x2 v[60:61], off, s[64:67], s44 glc slc ; encoding: [0x00,0x40,0x70,0xe1,0x00,0x3c,0x50,0x2c]

buffer_atomic_inc_x2 v[6:7], v108, s[64:67], 2.0 idxen
// GFX1010: buffer_atomic_inc_x2 v[6:7], v108, s[64:67], 2.0 idxen ; encoding: [0x00,0x20,0x70,0xe1,0x6c,0x06,0x10,0xf4]

buffer_atomic_inc_x2 v[43:44], v[32:33], s[72:75], s36 idxen offen offset:506
// GFX1010: buffer_atomic_inc_x2 v[43:44], v[32:33], s[72:75], s36 idxen offen offset:506 ; encoding: [0xfa,0x31,0x70,0xe1,0x20,0x2b,0x12,0x24]

buffer_atomic_inc_x2 v[99:100], v18, s[76:79], vcc_lo offen offset:3451 slc
// GFX1010: buffer_atomic_inc_x2 v[99:100], v18, s[76:79], vcc_lo offen offset:3451 slc ; encoding: [0x7b,0x1d,0x70,0xe1,0x12,0x63,0x53,0x6a]

buffer_atomic_or v10, off, s[76:79], s72
// GFX1010: buffer_atomic_or v10, off, s[76:79], s72 ; encoding: [0x00,0x00,0xe8,0xe0,0x00,0x0a,0x13,0x48]

buffer_atomic_or v1, v255, s[72:75], s44 idxen
// GFX1010: buffer_atomic_or v1, v255, s[72:75], s44 idxen ; encoding: [0x00,0x20,0xe8,0xe0,0xff,0x01,0x12,0x2c]

buffer_atomic_or v80, v[4:5], s[72:75], s8 idxen offen offset:2132
// GFX1010: buffer_atomic_or v80, v[4:5], s[72:75], s8 idxen offen offset:2132 ; encoding: [0x54,0x38,0xe8,0xe0,0x04,0x50,0x12,0x08]

buffer_atomic_or v222, v54, s[48:51], s12 offen
// GFX1010: buffer_atomic_or v222, v54, s[48:51], s12 offen ; encoding: [0x00,0x10,0xe8,0xe0,0x36,0xde,0x0c,0x0c]

buffer_atomic_or_x2 v[204:205], off, s[0:3], s72
// GFX1010: buffer_atomic_or_x2 v[204:205], off, s[0:3], s72 ; encoding: [0x00,0x00,0x68,0xe1,0x00,0xcc,0x00,0x48]

buffer_atomic_or_x2 v[96:97], v41, s[40:43], -2 idxen
// GFX1010: buffer_atomic_or_x2 v[96:97], v41, s[40:43], -2 idxen ; encoding: [0x00,0x20,0x68,0xe1,0x29,0x60,0x0a,0xc2]

buffer_atomic_or_x2 v[48:49], v[34:35], s[68:71], s24 idxen offen offset:3600
// GFX1010: buffer_atomic_or_x2 v[48:49], v[34:35], s[68:71], s24 idxen offen offset:3600 ; encoding: [0x10,0x3e,0x68,0xe1,0x22,0x30,0x11,0x18]

buffer_atomic_or_x2 v[74:75], v48, s[8:11], s44 offen offset:2309
// GFX1010: buffer_atomic_or_x2 v[74:75], v48, s[8:11], s44 offen offset:2309 ; encoding: [0x05,0x19,0x68,0xe1,0x30,0x4a,0x02,0x2c]

buffer_atomic_smax v67, off, s[80:83], 55
// GFX1010: buffer_atomic_smax v67, off, s[80:83], 55 ; encoding: [0x00,0x00,0xdc,0xe0,0x00,0x43,0x14,0xb7]

buffer_atomic_smax v49, v23, s[92:95], s8 idxen slc
// GFX1010: buffer_atomic_smax v49, v23, s[92:95], s8 idxen slc ; encoding: [0x00,0x20,0xdc,0xe0,0x17,0x31,0x57,0x08]

buffer_atomic_smax v49, v[0:1], s[52:55], 18 idxen offen
// GFX1010: buffer_atomic_smax v49, v[0:1], s[52:55], 18 idxen offen ; encoding: [0x00,0x30,0xdc,0xe0,0x00,0x31,0x0d,0x92]

buffer_atomic_smax v30, v64, s[64:67], s52 offen
// GFX1010: buffer_atomic_smax v30, v64, s[64:67], s52 offen ; encoding: [0x00,0x10,0xdc,0xe0,0x40,0x1e,0x10,0x34]

buffer_atomic_smax_x2 v[58:59], off, s[100:103], s20
// GFX1010: buffer_atomic_smax_x2 v[58:59], off, s[100:103], s20 ; encoding: [0x00,0x00,0x5c,0xe1,0x00,0x3a,0x19,0x14]

buffer_atomic_smax_x2 v[68:69], v74, s[92:95], s40 idxen
// GFX1010: buffer_atomic_smax_x2 v[68:69], v74, s[92:95], s40 idxen ; encoding: [0x00,0x20,0x5c,0xe1,0x4a,0x44,0x17,0x28]

buffer_atomic_smax_x2 v[24:25], v[78:79], s[68:71], s40 idxen offen offset:1672
// GFX1010: buffer_atomic_smax_x2 v[24:25], v[78:79], s[68:71], s40 idxen offen offset:1672 ; encoding: [0x88,0x36,0x5c,0xe1,0x4e,0x18,0x11,0x28]

buffer_atomic_smax_x2 v[168:169], v69, s[60:63], ttmp3 offen
// GFX1010: buffer_atomic_smax_x2 v[168:169], v69, s[60:63], ttmp3 offen ; encoding: [0x00,0x10,0x5c,0xe1,0x45,0xa8,0x0f,0x6f]

buffer_atomic_smin v4, off, s[48:51], s36
// GFX1010: buffer_atomic_smin v4, off, s[48:51], s36 ; encoding: [0x00,0x00,0xd4,0xe0,0x00,0x04,0x0c,0x24]

buffer_atomic_smin v116, v32, s[16:19], s8 idxen slc
// GFX1010: buffer_atomic_smin v116, v32, s[16:19], s8 idxen slc ; encoding: [0x00,0x20,0xd4,0xe0,0x20,0x74,0x44,0x08]

buffer_atomic_smin v242, v[99:100], s[56:59], s16 idxen offen
// GFX1010: buffer_atomic_smin v242, v[99:100], s[56:59], s16 idxen offen ; encoding: [0x00,0x30,0xd4,0xe0,0x63,0xf2,0x0e,0x10]

buffer_atomic_smin v57, v84, s[36:39], s16 offen
// GFX1010: buffer_atomic_smin v57, v84, s[36:39], s16 offen ; encoding: [0x00,0x10,0xd4,0xe0,0x54,0x39,0x09,0x10]

buffer_atomic_smin_x2 v[70:71], off, s[0:3], s68
// GFX1010: buffer_atomic_smin_x2 v[70:71], off, s[0:3], s68 ; encoding: [0x00,0x00,0x54,0xe1,0x00,0x46,0x00,0x44]

buffer_atomic_smin_x2 v[120:121], v67, s[68:71], s73 idxen offset:3256
// GFX1010: buffer_atomic_smin_x2 v[120:121], v67, s[68:71], s73 idxen offset:3256 ; encoding: [0xb8,0x2c,0x54,0xe1,0x43,0x78,0x11,0x49]

buffer_atomic_smin_x2 v[25:26], v[32:33], s[8:11], s68 idxen offen
// GFX1010: buffer_atomic_smin_x2 v[25:26], v[32:33], s[8:11], s68 idxen offen ; encoding: [0x00,0x30,0x54,0xe1,0x20,0x19,0x02,0x44]

buffer_atomic_smin_x2 v[26:27], v36, s[16:19], s56 offen
// GFX1010: buffer_atomic_smin_x2 v[26:27], v36, s[16:19], s56 offen ; encoding: [0x00,0x10,0x54,0xe1,0x24,0x1a,0x04,0x38]

buffer_atomic_sub v142, off, s[52:55], ttmp15 offset:3104
// GFX1010: buffer_atomic_sub v142, off, s[52:55], ttmp15 offset:3104 ; encoding: [0x20,0x0c,0xcc,0xe0,0x00,0x8e,0x0d,0x7b]

buffer_atomic_sub v84, v92, ttmp[0:3], s24 idxen offset:1310
// GFX1010: buffer_atomic_sub v84, v92, ttmp[0:3], s24 idxen offset:1310 ; encoding: [0x1e,0x25,0xcc,0xe0,0x5c,0x54,0x1b,0x18]

buffer_atomic_sub v255, v[74:75], s[32:35], s44 idxen offen offset:2080
// GFX1010: buffer_atomic_sub v255, v[74:75], s[32:35], s44 idxen offen offset:2080 ; encoding: [0x20,0x38,0xcc,0xe0,0x4a,0xff,0x08,0x2c]

buffer_atomic_sub v60, v143, s[8:11], s20 offen offset:2625
// GFX1010: buffer_atomic_sub v60, v143, s[8:11], s20 offen offset:2625 ; encoding: [0x41,0x1a,0xcc,0xe0,0x8f,0x3c,0x02,0x14]

buffer_atomic_sub_x2 v[82:83], off, s[16:19], s97 offset:2904
// GFX1010: buffer_atomic_sub_x2 v[82:83], off, s[16:19], s97 offset:2904 ; encoding: [0x58,0x0b,0x4c,0xe1,0x00,0x52,0x04,0x61]

buffer_atomic_sub_x2 v[60:61], v61, s[36:39], 48 idxen glc
// GFX1010: buffer_atomic_sub_x2 v[60:61], v61, s[36:39], 48 idxen glc ; encoding: [0x00,0x60,0x4c,0xe1,0x3d,0x3c,0x09,0xb0]

buffer_atomic_sub_x2 v[0:1], v[14:15], ttmp[12:15], s48 idxen offen
// GFX1010: buffer_atomic_sub_x2 v[0:1], v[14:15], ttmp[12:15], s48 idxen offen ; encoding: [0x00,0x30,0x4c,0xe1,0x0e,0x00,0x1e,0x30]

buffer_atomic_sub_x2 v[60:61], v77, s[64:67], s16 offen
// GFX1010: buffer_atomic_sub_x2 v[60:61], v77, s[64:67], s16 offen ; encoding: [0x00,0x10,0x4c,0xe1,0x4d,0x3c,0x10,0x10]

buffer_atomic_swap v32, off, s[52:55], s28 glc
// GFX1010: buffer_atomic_swap v32, off, s[52:55], s28 glc ; encoding: [0x00,0x40,0xc0,0xe0,0x00,0x20,0x0d,0x1c]

buffer_atomic_swap v28, v45, s[60:63], s56 idxen
// GFX1010: buffer_atomic_swap v28, v45, s[60:63], s56 idxen ; encoding: [0x00,0x20,0xc0,0xe0,0x2d,0x1c,0x0f,0x38]

buffer_atomic_swap v107, v[88:89], s[16:19], s42 idxen offen
// GFX1010: buffer_atomic_swap v107, v[88:89], s[16:19], s42 idxen offen ; encoding: [0x00,0x30,0xc0,0xe0,0x58,0x6b,0x04,0x2a]

buffer_atomic_swap v94, v185, s[28:31], s68 offen offset:448
// GFX1010: buffer_atomic_swap v94, v185, s[28:31], s68 offen offset:448 ; encoding: [0xc0,0x11,0xc0,0xe0,0xb9,0x5e,0x07,0x44]

buffer_atomic_swap_x2 v[18:19], off, ttmp[8:11], s105
// GFX1010: buffer_atomic_swap_x2 v[18:19], off, ttmp[8:11], s105 ; encoding: [0x00,0x00,0x40,0xe1,0x00,0x12,0x1d,0x69]

buffer_atomic_swap_x2 v[78:79], v123, s[20:23], ttmp13 idxen
// GFX1010: buffer_atomic_swap_x2 v[78:79], v123, s[20:23], ttmp13 idxen ; encoding: [0x00,0x20,0x40,0xe1,0x7b,0x4e,0x05,0x79]

buffer_atomic_swap_x2 v[38:39], v[0:1], s[44:47], s36 idxen offen
// GFX1010: buffer_atomic_swap_x2 v[38:39], v[0:1], s[44:47], s36 idxen offen ; encoding: [0x00,0x30,0x40,0xe1,0x00,0x26,0x0b,0x24]

buffer_atomic_swap_x2 v[78:79], v95, s[16:19], -4.0 offen slc
// GFX1010: buffer_atomic_swap_x2 v[78:79], v95, s[16:19], -4.0 offen slc ; encoding: [0x00,0x10,0x40,0xe1,0x5f,0x4e,0x44,0xf7]

buffer_atomic_umax v180, off, s[40:43], s72 slc
// GFX1010: buffer_atomic_umax v180, off, s[40:43], s72 slc ; encoding: [0x00,0x00,0xe0,0xe0,0x00,0xb4,0x4a,0x48]

buffer_atomic_umax v228, v73, s[12:15], s4 idxen
// GFX1010: buffer_atomic_umax v228, v73, s[12:15], s4 idxen ; encoding: [0x00,0x20,0xe0,0xe0,0x49,0xe4,0x03,0x04]

buffer_atomic_umax v68, v[74:75], s[16:19], s23 idxen offen
// GFX1010: buffer_atomic_umax v68, v[74:75], s[16:19], s23 idxen offen ; encoding: [0x00,0x30,0xe0,0xe0,0x4a,0x44,0x04,0x17]

buffer_atomic_umax v226, v86, ttmp[12:15], 43 offen
// GFX1010: buffer_atomic_umax v226, v86, ttmp[12:15], 43 offen ; encoding: [0x00,0x10,0xe0,0xe0,0x56,0xe2,0x1e,0xab]

buffer_atomic_umax_x2 v[66:67], off, s[12:15], s40 offset:3024
// GFX1010: buffer_atomic_umax_x2 v[66:67], off, s[12:15], s40 offset:3024 ; encoding: [0xd0,0x0b,0x60,0xe1,0x00,0x42,0x03,0x28]

buffer_atomic_umax_x2 v[80:81], v78, s[64:67], s72 idxen glc slc
// GFX1010: buffer_atomic_umax_x2 v[80:81], v78, s[64:67], s72 idxen glc slc ; encoding: [0x00,0x60,0x60,0xe1,0x4e,0x50,0x50,0x48]

buffer_atomic_umax_x2 v[242:243], v[34:35], s[0:3], s76 idxen offen offset:517
// GFX1010: buffer_atomic_umax_x2 v[242:243], v[34:35], s[0:3], s76 idxen offen offset:517 ; encoding: [0x05,0x32,0x60,0xe1,0x22,0xf2,0x00,0x4c]

buffer_atomic_umax_x2 v[137:138], v38, s[52:55], s40 offen offset:1775
// GFX1010: buffer_atomic_umax_x2 v[137:138], v38, s[52:55], s40 offen offset:1775 ; encoding: [0xef,0x16,0x60,0xe1,0x26,0x89,0x0d,0x28]

buffer_atomic_umin v111, off, s[40:43], s70
// GFX1010: buffer_atomic_umin v111, off, s[40:43], s70 ; encoding: [0x00,0x00,0xd8,0xe0,0x00,0x6f,0x0a,0x46]

buffer_atomic_umin v35, v47, s[8:11], s0 idxen
// GFX1010: buffer_atomic_umin v35, v47, s[8:11], s0 idxen ; encoding: [0x00,0x20,0xd8,0xe0,0x2f,0x23,0x02,0x00]

buffer_atomic_umin v255, v[20:21], s[88:91], s32 idxen offen offset:256
// GFX1010: buffer_atomic_umin v255, v[20:21], s[88:91], s32 idxen offen offset:256 ; encoding: [0x00,0x31,0xd8,0xe0,0x14,0xff,0x16,0x20]

buffer_atomic_umin v6, v84, s[36:39], s20 offen
// GFX1010: buffer_atomic_umin v6, v84, s[36:39], s20 offen ; encoding: [0x00,0x10,0xd8,0xe0,0x54,0x06,0x09,0x14]

buffer_atomic_umin_x2 v[32:33], off, ttmp[8:11], -14 glc slc
// GFX1010: buffer_atomic_umin_x2 v[32:33], off, ttmp[8:11], -14 glc slc ; encoding: [0x00,0x40,0x58,0xe1,0x00,0x20,0x5d,0xce]

buffer_atomic_umin_x2 v[122:123], v6, s[12:15], s68 idxen offset:2562
// GFX1010: buffer_atomic_umin_x2 v[122:123], v6, s[12:15], s68 idxen offset:2562 ; encoding: [0x02,0x2a,0x58,0xe1,0x06,0x7a,0x03,0x44]

buffer_atomic_umin_x2 v[72:73], v[191:192], s[68:71], 47 idxen offen
// GFX1010: buffer_atomic_umin_x2 v[72:73], v[191:192], s[68:71], 47 idxen offen ; encoding: [0x00,0x30,0x58,0xe1,0xbf,0x48,0x11,0xaf]

buffer_atomic_umin_x2 v[68:69], v6, s[64:67], 10 offen glc slc
// GFX1010: buffer_atomic_umin_x2 v[68:69], v6, s[64:67], 10 offen glc slc ; encoding: [0x00,0x50,0x58,0xe1,0x06,0x44,0x50,0x8a]

buffer_atomic_xor v0, off, s[28:31], s8
// GFX1010: buffer_atomic_xor v0, off, s[28:31], s8 ; encoding: [0x00,0x00,0xec,0xe0,0x00,0x00,0x07,0x08]

buffer_atomic_xor v43, v58, ttmp[12:15], -4.0 idxen slc
// GFX1010: buffer_atomic_xor v43, v58, ttmp[12:15], -4.0 idxen slc ; encoding: [0x00,0x20,0xec,0xe0,0x3a,0x2b,0x5e,0xf7]

buffer_atomic_xor v34, v[115:116], s[84:87], s32 idxen offen
// GFX1010: buffer_atomic_xor v34, v[115:116], s[84:87], s32 idxen offen ; encoding: [0x00,0x30,0xec,0xe0,0x73,0x22,0x15,0x20]

buffer_atomic_xor v26, v86, s[8:11], s4 offen
// GFX1010: buffer_atomic_xor v26, v86, s[8:11], s4 offen ; encoding: [0x00,0x10,0xec,0xe0,0x56,0x1a,0x02,0x04]

buffer_atomic_xor_x2 v[153:154], off, s[68:71], s64 slc
// GFX1010: buffer_atomic_xor_x2 v[153:154], off, s[68:71], s64 slc ; encoding: [0x00,0x00,0x6c,0xe1,0x00,0x99,0x51,0x40]

buffer_atomic_xor_x2 v[24:25], v242, s[68:71], s60 idxen
// GFX1010: buffer_atomic_xor_x2 v[24:25], v242, s[68:71], s60 idxen ; encoding: [0x00,0x20,0x6c,0xe1,0xf2,0x18,0x11,0x3c]

buffer_atomic_xor_x2 v[22:23], v[84:85], s[0:3], s49 idxen offen
// GFX1010: buffer_atomic_xor_x2 v[22:23], v[84:85], s[0:3], s49 idxen offen ; encoding: [0x00,0x30,0x6c,0xe1,0x54,0x16,0x00,0x31]

buffer_atomic_xor_x2 v[36:37], v83, s[32:35], 7 offen
// GFX1010: buffer_atomic_xor_x2 v[36:37], v83, s[32:35], 7 offen ; encoding: [0x00,0x10,0x6c,0xe1,0x53,0x24,0x08,0x87]

buffer_gl0_inv
// GFX1010: buffer_gl0_inv                          ; encoding: [0x00,0x00,0xc4,0xe1,0x00,0x00,0x00,0x00]

buffer_gl1_inv
// GFX1010: buffer_gl1_inv                          ; encoding: [0x00,0x00,0xc8,0xe1,0x00,0x00,0x00,0x00]

buffer_load_dword off, ttmp[4:7], s0 lds
// GFX1010: buffer_load_dword off, ttmp[4:7], s0 lds ; encoding: [0x00,0x00,0x31,0xe0,0x00,0x00,0x1c,0x00]

buffer_load_dword v102, s[40:43], s12 idxen offset:2209 slc dlc lds
// GFX1010: buffer_load_dword v102, s[40:43], s12 idxen offset:2209 slc dlc lds ; encoding: [0xa1,0xa8,0x31,0xe0,0x66,0x00,0x4a,0x0c]

buffer_load_dword v[76:77], s[64:67], s16 idxen offen glc lds
// GFX1010: buffer_load_dword v[76:77], s[64:67], s16 idxen offen glc lds ; encoding: [0x00,0x70,0x31,0xe0,0x4c,0x00,0x10,0x10]

buffer_load_dword v12, s[44:47], s39 offen lds
// GFX1010: buffer_load_dword v12, s[44:47], s39 offen lds ; encoding: [0x00,0x10,0x31,0xe0,0x0c,0x00,0x0b,0x27]

buffer_load_dword v137, off, s[44:47], s52 offset:1186
// GFX1010: buffer_load_dword v137, off, s[44:47], s52 offset:1186 ; encoding: [0xa2,0x04,0x30,0xe0,0x00,0x89,0x0b,0x34]

buffer_load_dword v[28:29], off, s[4:7], s8 slc tfe
// GFX1010: buffer_load_dword v[28:29], off, s[4:7], s8 slc tfe ; encoding: [0x00,0x00,0x30,0xe0,0x00,0x1c,0xc1,0x08]

buffer_load_dword v9, v27, s[4:7], s60 idxen offset:3016
// GFX1010: buffer_load_dword v9, v27, s[4:7], s60 idxen offset:3016 ; encoding: [0xc8,0x2b,0x30,0xe0,0x1b,0x09,0x01,0x3c]

buffer_load_dword v78, v[80:81], s[36:39], 4.0 idxen offen offset:1717
// GFX1010: buffer_load_dword v78, v[80:81], s[36:39], 4.0 idxen offen offset:1717 ; encoding: [0xb5,0x36,0x30,0xe0,0x50,0x4e,0x09,0xf6]

buffer_load_dword v[82:83], v[194:195], s[40:43], s0 idxen offen offset:2196 tfe
// GFX1010: buffer_load_dword v[82:83], v[194:195], s[40:43], s0 idxen offen offset:2196 tfe ; encoding: [0x94,0x38,0x30,0xe0,0xc2,0x52,0x8a,0x00]

buffer_load_dword v[78:79], v242, s[68:71], s60 idxen tfe
// GFX1010: buffer_load_dword v[78:79], v242, s[68:71], s60 idxen tfe ; encoding: [0x00,0x20,0x30,0xe0,0xf2,0x4e,0x91,0x3c]

buffer_load_dword v105, v59, s[52:55], s24 offen
// GFX1010: buffer_load_dword v105, v59, s[52:55], s24 offen ; encoding: [0x00,0x10,0x30,0xe0,0x3b,0x69,0x0d,0x18]

buffer_load_dword v[242:243], v79, s[0:3], s0 offen tfe
// GFX1010: buffer_load_dword v[242:243], v79, s[0:3], s0 offen tfe ; encoding: [0x00,0x10,0x30,0xe0,0x4f,0xf2,0x80,0x00]

buffer_load_dwordx2 v[29:30], off, s[20:23], s60
// GFX1010: buffer_load_dwordx2 v[29:30], off, s[20:23], s60 ; encoding: [0x00,0x00,0x34,0xe0,0x00,0x1d,0x05,0x3c]

buffer_load_dwordx2 v[24:26], off, s[52:55], s24 glc tfe
// GFX1010: buffer_load_dwordx2 v[24:26], off, s[52:55], s24 glc tfe ; encoding: [0x00,0x40,0x34,0xe0,0x00,0x18,0x8d,0x18]

buffer_load_dwordx2 v[127:128], v107, s[8:11], s0 idxen
// GFX1010: buffer_load_dwordx2 v[127:128], v107, s[8:11], s0 idxen ; encoding: [0x00,0x20,0x34,0xe0,0x6b,0x7f,0x02,0x00]

buffer_load_dwordx2 v[106:107], v[124:125], s[28:31], s72 idxen offen
// GFX1010: buffer_load_dwordx2 v[106:107], v[124:125], s[28:31], s72 idxen offen ; encoding: [0x00,0x30,0x34,0xe0,0x7c,0x6a,0x07,0x48]

buffer_load_dwordx2 v[82:84], v[78:79], s[60:63], null idxen offen tfe
// GFX1010: buffer_load_dwordx2 v[82:84], v[78:79], s[60:63], null idxen offen tfe ; encoding: [0x00,0x30,0x34,0xe0,0x4e,0x52,0x8f,0x7d]

buffer_load_dwordx2 v[2:4], v41, s[32:35], s18 idxen tfe
// GFX1010: buffer_load_dwordx2 v[2:4], v41, s[32:35], s18 idxen tfe ; encoding: [0x00,0x20,0x34,0xe0,0x29,0x02,0x88,0x12]

buffer_load_dwordx2 v[80:81], v62, s[16:19], s16 offen offset:257 slc
// GFX1010: buffer_load_dwordx2 v[80:81], v62, s[16:19], s16 offen offset:257 slc ; encoding: [0x01,0x11,0x34,0xe0,0x3e,0x50,0x44,0x10]

buffer_load_dwordx2 v[64:66], v90, s[8:11], s4 offen offset:2049 tfe
// GFX1010: buffer_load_dwordx2 v[64:66], v90, s[8:11], s4 offen offset:2049 tfe ; encoding: [0x01,0x18,0x34,0xe0,0x5a,0x40,0x82,0x04]

buffer_load_dwordx3 v[122:124], off, s[76:79], s64
// GFX1010: buffer_load_dwordx3 v[122:124], off, s[76:79], s64 ; encoding: [0x00,0x00,0x3c,0xe0,0x00,0x7a,0x13,0x40]

buffer_load_dwordx3 v[37:40], off, s[8:11], s105 tfe
// GFX1010: buffer_load_dwordx3 v[37:40], off, s[8:11], s105 tfe ; encoding: [0x00,0x00,0x3c,0xe0,0x00,0x25,0x82,0x69]

buffer_load_dwordx3 v[10:12], v82, s[76:79], s33 idxen offset:1536 slc
// GFX1010: buffer_load_dwordx3 v[10:12], v82, s[76:79], s33 idxen offset:1536 slc ; encoding: [0x00,0x26,0x3c,0xe0,0x52,0x0a,0x53,0x21]

buffer_load_dwordx3 v[48:50], v[2:3], s[36:39], s68 idxen offen
// GFX1010: buffer_load_dwordx3 v[48:50], v[2:3], s[36:39], s68 idxen offen ; encoding: [0x00,0x30,0x3c,0xe0,0x02,0x30,0x09,0x44]

buffer_load_dwordx3 v[68:71], v[10:11], s[64:67], s56 idxen offen glc tfe
// GFX1010: buffer_load_dwordx3 v[68:71], v[10:11], s[64:67], s56 idxen offen glc tfe ; encoding: [0x00,0x70,0x3c,0xe0,0x0a,0x44,0x90,0x38]

buffer_load_dwordx3 v[73:76], v94, s[4:7], exec_lo idxen offset:512 tfe
// GFX1010: buffer_load_dwordx3 v[73:76], v94, s[4:7], exec_lo idxen offset:512 tfe ; encoding: [0x00,0x22,0x3c,0xe0,0x5e,0x49,0x81,0x7e]

buffer_load_dwordx3 v[64:66], v240, s[68:71], s0 offen
// GFX1010: buffer_load_dwordx3 v[64:66], v240, s[68:71], s0 offen ; encoding: [0x00,0x10,0x3c,0xe0,0xf0,0x40,0x11,0x00]

buffer_load_dwordx3 v[70:73], v40, s[48:51], s68 offen tfe
// GFX1010: buffer_load_dwordx3 v[70:73], v40, s[48:51], s68 offen tfe ; encoding: [0x00,0x10,0x3c,0xe0,0x28,0x46,0x8c,0x44]

buffer_load_dwordx4 v[70:73], off, s[72:75], s24
// GFX1010: buffer_load_dwordx4 v[70:73], off, s[72:75], s24 ; encoding: [0x00,0x00,0x38,0xe0,0x00,0x46,0x12,0x18]

buffer_load_dwordx4 v[166:170], off, s[20:23], s68 tfe
// GFX1010: buffer_load_dwordx4 v[166:170], off, s[20:23], s68 tfe ; encoding: [0x00,0x00,0x38,0xe0,0x00,0xa6,0x85,0x44]

buffer_load_dwordx4 v[8:11], v79, s[72:75], 17 idxen
// GFX1010: buffer_load_dwordx4 v[8:11], v79, s[72:75], 17 idxen ; encoding: [0x00,0x20,0x38,0xe0,0x4f,0x08,0x12,0x91]

buffer_load_dwordx4 v[14:17], v[4:5], s[16:19], s44 idxen offen offset:3
// GFX1010: buffer_load_dwordx4 v[14:17], v[4:5], s[16:19], s44 idxen offen offset:3 ; encoding: [0x03,0x30,0x38,0xe0,0x04,0x0e,0x04,0x2c]

buffer_load_dwordx4 v[51:55], v[241:242], s[52:55], 30 idxen offen tfe
// GFX1010: buffer_load_dwordx4 v[51:55], v[241:242], s[52:55], 30 idxen offen tfe ; encoding: [0x00,0x30,0x38,0xe0,0xf1,0x33,0x8d,0x9e]

buffer_load_dwordx4 v[88:92], v49, ttmp[12:15], s40 idxen offset:769 tfe
// GFX1010: buffer_load_dwordx4 v[88:92], v49, ttmp[12:15], s40 idxen offset:769 tfe ; encoding: [0x01,0x23,0x38,0xe0,0x31,0x58,0x9e,0x28]

buffer_load_dwordx4 v[60:63], v47, s[44:47], 47 offen dlc
// GFX1010: buffer_load_dwordx4 v[60:63], v47, s[44:47], 47 offen dlc ; encoding: [0x00,0x90,0x38,0xe0,0x2f,0x3c,0x0b,0xaf]

buffer_load_dwordx4 v[48:52], v70, s[52:55], src_vccz offen offset:256 tfe
// GFX1010: buffer_load_dwordx4 v[48:52], v70, s[52:55], src_vccz offen offset:256 tfe ; encoding: [0x00,0x11,0x38,0xe0,0x46,0x30,0x8d,0xfb]

buffer_load_format_d16_hi_x v45, off, s[4:7], s12
// GFX1010: buffer_load_format_d16_hi_x v45, off, s[4:7], s12 ; encoding: [0x00,0x00,0x98,0xe0,0x00,0x2d,0x01,0x0c]

buffer_load_format_d16_hi_x v[62:63], off, s[52:55], s66 tfe
// GFX1010: buffer_load_format_d16_hi_x v[62:63], off, s[52:55], s66 tfe ; encoding: [0x00,0x00,0x98,0xe0,0x00,0x3e,0x8d,0x42]

buffer_load_format_d16_hi_x v131, v66, s[28:31], s24 idxen
// GFX1010: buffer_load_format_d16_hi_x v131, v66, s[28:31], s24 idxen ; encoding: [0x00,0x20,0x98,0xe0,0x42,0x83,0x07,0x18]

buffer_load_format_d16_hi_x v31, v[22:23], s[4:7], s28 idxen offen offset:3164
// GFX1010: buffer_load_format_d16_hi_x v31, v[22:23], s[4:7], s28 idxen offen offset:3164 ; encoding: [0x5c,0x3c,0x98,0xe0,0x16,0x1f,0x01,0x1c]

buffer_load_format_d16_hi_x v[64:65], v[84:85], s[68:71], 35 idxen offen offset:3959 tfe
// GFX1010: buffer_load_format_d16_hi_x v[64:65], v[84:85], s[68:71], 35 idxen offen offset:3959 tfe ; encoding: [0x77,0x3f,0x98,0xe0,0x54,0x40,0x91,0xa3]

buffer_load_format_d16_hi_x v[0:1], v55, s[40:43], s28 idxen offset:1796 tfe
// GFX1010: buffer_load_format_d16_hi_x v[0:1], v55, s[40:43], s28 idxen offset:1796 tfe ; encoding: [0x04,0x27,0x98,0xe0,0x37,0x00,0x8a,0x1c]

buffer_load_format_d16_hi_x v74, v23, s[72:75], s68 offen
// GFX1010: buffer_load_format_d16_hi_x v74, v23, s[72:75], s68 offen ; encoding: [0x00,0x10,0x98,0xe0,0x17,0x4a,0x12,0x44]

buffer_load_format_d16_hi_x v[44:45], v42, s[44:47], s20 offen tfe
// GFX1010: buffer_load_format_d16_hi_x v[44:45], v42, s[44:47], s20 offen tfe ; encoding: [0x00,0x10,0x98,0xe0,0x2a,0x2c,0x8b,0x14]

buffer_load_format_d16_x v19, off, s[56:59], null
// GFX1010: buffer_load_format_d16_x v19, off, s[56:59], null ; encoding: [0x00,0x00,0x00,0xe2,0x00,0x13,0x0e,0x7d]

buffer_load_format_d16_x v[66:67], off, s[28:31], s56 tfe
// GFX1010: buffer_load_format_d16_x v[66:67], off, s[28:31], s56 tfe ; encoding: [0x00,0x00,0x00,0xe2,0x00,0x42,0x87,0x38]

buffer_load_format_d16_x v245, v45, s[52:55], s32 idxen
// GFX1010: buffer_load_format_d16_x v245, v45, s[52:55], s32 idxen ; encoding: [0x00,0x20,0x00,0xe2,0x2d,0xf5,0x0d,0x20]

buffer_load_format_d16_x v16, v[28:29], s[40:43], -0.5 idxen offen offset:1825 glc slc dlc
// GFX1010: buffer_load_format_d16_x v16, v[28:29], s[40:43], -0.5 idxen offen offset:1825 glc slc dlc ; encoding: [0x21,0xf7,0x00,0xe2,0x1c,0x10,0x4a,0xf1]

buffer_load_format_d16_x v[56:57], v[20:21], s[28:31], s4 idxen offen tfe
// GFX1010: buffer_load_format_d16_x v[56:57], v[20:21], s[28:31], s4 idxen offen tfe ; encoding: [0x00,0x30,0x00,0xe2,0x14,0x38,0x87,0x04]

buffer_load_format_d16_x v[101:102], v50, s[36:39], s60 idxen glc tfe
// GFX1010: buffer_load_format_d16_x v[101:102], v50, s[36:39], s60 idxen glc tfe ; encoding: [0x00,0x60,0x00,0xe2,0x32,0x65,0x89,0x3c]

buffer_load_format_d16_x v10, v86, s[12:15], s20 offen
// GFX1010: buffer_load_format_d16_x v10, v86, s[12:15], s20 offen ; encoding: [0x00,0x10,0x00,0xe2,0x56,0x0a,0x03,0x14]

buffer_load_format_d16_x v[70:71], v92, s[52:55], s0 offen tfe
// GFX1010: buffer_load_format_d16_x v[70:71], v92, s[52:55], s0 offen tfe ; encoding: [0x00,0x10,0x00,0xe2,0x5c,0x46,0x8d,0x00]

buffer_load_format_d16_xy v39, off, s[36:39], s40 glc
// GFX1010: buffer_load_format_d16_xy v39, off, s[36:39], s40 glc ; encoding: [0x00,0x40,0x04,0xe2,0x00,0x27,0x09,0x28]

buffer_load_format_d16_xy v[16:17], off, s[36:39], s72 tfe
// GFX1010: buffer_load_format_d16_xy v[16:17], off, s[36:39], s72 tfe ; encoding: [0x00,0x00,0x04,0xe2,0x00,0x10,0x89,0x48]

buffer_load_format_d16_xy v124, v34, s[32:35], s102 idxen offset:195
// GFX1010: buffer_load_format_d16_xy v124, v34, s[32:35], s102 idxen offset:195 ; encoding: [0xc3,0x20,0x04,0xe2,0x22,0x7c,0x08,0x66]

buffer_load_format_d16_xy v48, v[30:31], ttmp[4:7], ttmp2 idxen offen
// GFX1010: buffer_load_format_d16_xy v48, v[30:31], ttmp[4:7], ttmp2 idxen offen ; encoding: [0x00,0x30,0x04,0xe2,0x1e,0x30,0x1c,0x6e]

buffer_load_format_d16_xy v[34:35], v[42:43], s[0:3], s12 idxen offen tfe
// GFX1010: buffer_load_format_d16_xy v[34:35], v[42:43], s[0:3], s12 idxen offen tfe ; encoding: [0x00,0x30,0x04,0xe2,0x2a,0x22,0x80,0x0c]

buffer_load_format_d16_xy v[70:71], v255, s[40:43], s0 idxen tfe
// GFX1010: buffer_load_format_d16_xy v[70:71], v255, s[40:43], s0 idxen tfe ; encoding: [0x00,0x20,0x04,0xe2,0xff,0x46,0x8a,0x00]

buffer_load_format_d16_xy v39, v43, s[76:79], s25 offen
// GFX1010: buffer_load_format_d16_xy v39, v43, s[76:79], s25 offen ; encoding: [0x00,0x10,0x04,0xe2,0x2b,0x27,0x13,0x19]

buffer_load_format_d16_xy v[24:25], v39, ttmp[8:11], -15 offen tfe
// GFX1010: buffer_load_format_d16_xy v[24:25], v39, ttmp[8:11], -15 offen tfe ; encoding: [0x00,0x10,0x04,0xe2,0x27,0x18,0x9d,0xcf]

buffer_load_format_d16_xyz v[36:37], off, s[72:75], s20
// GFX1010: buffer_load_format_d16_xyz v[36:37], off, s[72:75], s20 ; encoding: [0x00,0x00,0x08,0xe2,0x00,0x24,0x12,0x14]

buffer_load_format_d16_xyz v[20:22], off, s[16:19], s20 offset:9 tfe
// GFX1010: buffer_load_format_d16_xyz v[20:22], off, s[16:19], s20 offset:9 tfe ; encoding: [0x09,0x00,0x08,0xe2,0x00,0x14,0x84,0x14]

buffer_load_format_d16_xyz v[54:55], v244, s[52:55], s76 idxen
// GFX1010: buffer_load_format_d16_xyz v[54:55], v244, s[52:55], s76 idxen ; encoding: [0x00,0x20,0x08,0xe2,0xf4,0x36,0x0d,0x4c]

buffer_load_format_d16_xyz v[62:63], v[52:53], s[28:31], 1.0 idxen offen
// GFX1010: buffer_load_format_d16_xyz v[62:63], v[52:53], s[28:31], 1.0 idxen offen ; encoding: [0x00,0x30,0x08,0xe2,0x34,0x3e,0x07,0xf2]

buffer_load_format_d16_xyz v[20:22], v[28:29], s[60:63], s44 idxen offen offset:2642 tfe
// GFX1010: buffer_load_format_d16_xyz v[20:22], v[28:29], s[60:63], s44 idxen offen offset:2642 tfe ; encoding: [0x52,0x3a,0x08,0xe2,0x1c,0x14,0x8f,0x2c]

buffer_load_format_d16_xyz v[106:108], v41, s[16:19], s0 idxen tfe
// GFX1010: buffer_load_format_d16_xyz v[106:108], v41, s[16:19], s0 idxen tfe ; encoding: [0x00,0x20,0x08,0xe2,0x29,0x6a,0x84,0x00]

buffer_load_format_d16_xyz v[68:69], v121, s[24:27], s36 offen
// GFX1010: buffer_load_format_d16_xyz v[68:69], v121, s[24:27], s36 offen ; encoding: [0x00,0x10,0x08,0xe2,0x79,0x44,0x06,0x24]

buffer_load_format_d16_xyz v[36:38], v93, s[80:83], s64 offen glc tfe
// GFX1010: buffer_load_format_d16_xyz v[36:38], v93, s[80:83], s64 offen glc tfe ; encoding: [0x00,0x50,0x08,0xe2,0x5d,0x24,0x94,0x40]

buffer_load_format_d16_xyzw v[70:71], off, s[20:23], s60 offset:3333
// GFX1010: buffer_load_format_d16_xyzw v[70:71], off, s[20:23], s60 offset:3333 ; encoding: [0x05,0x0d,0x0c,0xe2,0x00,0x46,0x05,0x3c]

buffer_load_format_d16_xyzw v[4:6], off, s[32:35], s52 tfe
// GFX1010: buffer_load_format_d16_xyzw v[4:6], off, s[32:35], s52 tfe ; encoding: [0x00,0x00,0x0c,0xe2,0x00,0x04,0x88,0x34]

buffer_load_format_d16_xyzw v[40:41], v248, s[32:35], s28 idxen
// GFX1010: buffer_load_format_d16_xyzw v[40:41], v248, s[32:35], s28 idxen ; encoding: [0x00,0x20,0x0c,0xe2,0xf8,0x28,0x08,0x1c]

buffer_load_format_d16_xyzw v[33:34], v[60:61], s[44:47], s60 idxen offen offset:4037
// GFX1010: buffer_load_format_d16_xyzw v[33:34], v[60:61], s[44:47], s60 idxen offen offset:4037 ; encoding: [0xc5,0x3f,0x0c,0xe2,0x3c,0x21,0x0b,0x3c]

buffer_load_format_d16_xyzw v[26:28], v[0:1], s[100:103], 0.15915494 idxen offen tfe
// GFX1010: buffer_load_format_d16_xyzw v[26:28], v[0:1], s[100:103], 0.15915494 idxen offen tfe ; encoding: [0x00,0x30,0x0c,0xe2,0x00,0x1a,0x99,0xf8]

buffer_load_format_d16_xyzw v[102:104], v64, s[52:55], s48 idxen tfe
// GFX1010: buffer_load_format_d16_xyzw v[102:104], v64, s[52:55], s48 idxen tfe ; encoding: [0x00,0x20,0x0c,0xe2,0x40,0x66,0x8d,0x30]

buffer_load_format_d16_xyzw v[82:83], v103, s[72:75], s4 offen offset:2987 glc slc
// GFX1010: buffer_load_format_d16_xyzw v[82:83], v103, s[72:75], s4 offen offset:2987 glc slc ; encoding: [0xab,0x5b,0x0c,0xe2,0x67,0x52,0x52,0x04]

buffer_load_format_d16_xyzw v[44:46], v44, s[16:19], s28 offen glc tfe
// GFX1010: buffer_load_format_d16_xyzw v[44:46], v44, s[16:19], s28 offen glc tfe ; encoding: [0x00,0x50,0x0c,0xe2,0x2c,0x2c,0x84,0x1c]

buffer_load_format_x off, s[28:31], s68 lds
// GFX1010: buffer_load_format_x off, s[28:31], s68 lds ; encoding: [0x00,0x00,0x01,0xe0,0x00,0x00,0x07,0x44]

buffer_load_format_x v76, s[52:55], s32 idxen offset:405 lds
// GFX1010: buffer_load_format_x v76, s[52:55], s32 idxen offset:405 lds ; encoding: [0x95,0x21,0x01,0xe0,0x4c,0x00,0x0d,0x20]

buffer_load_format_x v[48:49], s[40:43], s19 idxen offen offset:309 glc slc dlc lds
// GFX1010: buffer_load_format_x v[48:49], s[40:43], s19 idxen offen offset:309 glc slc dlc lds ; encoding: [0x35,0xf1,0x01,0xe0,0x30,0x00,0x4a,0x13]

buffer_load_format_x v255, s[36:39], s28 offen lds
// GFX1010: buffer_load_format_x v255, s[36:39], s28 offen lds ; encoding: [0x00,0x10,0x01,0xe0,0xff,0x00,0x09,0x1c]

buffer_load_format_x v72, off, s[60:63], 12 offset:1030
// GFX1010: buffer_load_format_x v72, off, s[60:63], 12 offset:1030 ; encoding: [0x06,0x04,0x00,0xe0,0x00,0x48,0x0f,0x8c]

buffer_load_format_x v[78:79], off, s[60:63], s53 tfe
// GFX1010: buffer_load_format_x v[78:79], off, s[60:63], s53 tfe ; encoding: [0x00,0x00,0x00,0xe0,0x00,0x4e,0x8f,0x35]

buffer_load_format_x v69, v12, s[28:31], s16 idxen
// GFX1010: buffer_load_format_x v69, v12, s[28:31], s16 idxen ; encoding: [0x00,0x20,0x00,0xe0,0x0c,0x45,0x07,0x10]

buffer_load_format_x v31, v[32:33], s[56:59], s72 idxen offen
// GFX1010: buffer_load_format_x v31, v[32:33], s[56:59], s72 idxen offen ; encoding: [0x00,0x30,0x00,0xe0,0x20,0x1f,0x0e,0x48]

buffer_load_format_x v[46:47], v[170:171], s[64:67], s4 idxen offen tfe
// GFX1010: buffer_load_format_x v[46:47], v[170:171], s[64:67], s4 idxen offen tfe ; encoding: [0x00,0x30,0x00,0xe0,0xaa,0x2e,0x90,0x04]

buffer_load_format_x v[104:105], v48, s[24:27], s20 idxen tfe
// GFX1010: buffer_load_format_x v[104:105], v48, s[24:27], s20 idxen tfe ; encoding: [0x00,0x20,0x00,0xe0,0x30,0x68,0x86,0x14]

buffer_load_format_x v49, v54, s[0:3], s32 offen
// GFX1010: buffer_load_format_x v49, v54, s[0:3], s32 offen ; encoding: [0x00,0x10,0x00,0xe0,0x36,0x31,0x00,0x20]

buffer_load_format_x v[165:166], v84, s[76:79], s72 offen slc tfe
// GFX1010: buffer_load_format_x v[165:166], v84, s[76:79], s72 offen slc tfe ; encoding: [0x00,0x10,0x00,0xe0,0x54,0xa5,0xd3,0x48]

buffer_load_format_xy v[94:95], off, s[8:11], s73
// GFX1010: buffer_load_format_xy v[94:95], off, s[8:11], s73 ; encoding: [0x00,0x00,0x04,0xe0,0x00,0x5e,0x02,0x49]

buffer_load_format_xy v[26:28], off, s[64:67], -2.0 tfe
// GFX1010: buffer_load_format_xy v[26:28], off, s[64:67], -2.0 tfe ; encoding: [0x00,0x00,0x04,0xe0,0x00,0x1a,0x90,0xf5]

buffer_load_format_xy v[140:141], v9, s[0:3], s56 idxen offset:352
// GFX1010: buffer_load_format_xy v[140:141], v9, s[0:3], s56 idxen offset:352 ; encoding: [0x60,0x21,0x04,0xe0,0x09,0x8c,0x00,0x38]

buffer_load_format_xy v[66:67], v[165:166], s[8:11], s40 idxen offen offset:3965
// GFX1010: buffer_load_format_xy v[66:67], v[165:166], s[8:11], s40 idxen offen offset:3965 ; encoding: [0x7d,0x3f,0x04,0xe0,0xa5,0x42,0x02,0x28]

buffer_load_format_xy v[132:134], v[127:128], s[12:15], s28 idxen offen slc tfe
// GFX1010: buffer_load_format_xy v[132:134], v[127:128], s[12:15], s28 idxen offen slc tfe ; encoding: [0x00,0x30,0x04,0xe0,0x7f,0x84,0xc3,0x1c]

buffer_load_format_xy v[214:216], v25, s[36:39], s32 idxen glc tfe
// GFX1010: buffer_load_format_xy v[214:216], v25, s[36:39], s32 idxen glc tfe ; encoding: [0x00,0x60,0x04,0xe0,0x19,0xd6,0x89,0x20]

buffer_load_format_xy v[56:57], v37, s[64:67], s44 offen dlc
// GFX1010: buffer_load_format_xy v[56:57], v37, s[64:67], s44 offen dlc ; encoding: [0x00,0x90,0x04,0xe0,0x25,0x38,0x10,0x2c]

buffer_load_format_xy v[12:14], v72, s[72:75], s0 offen tfe
// GFX1010: buffer_load_format_xy v[12:14], v72, s[72:75], s0 offen tfe ; encoding: [0x00,0x10,0x04,0xe0,0x48,0x0c,0x92,0x00]

buffer_load_format_xyz v[66:68], off, s[60:63], s28 offset:2322
// GFX1010: buffer_load_format_xyz v[66:68], off, s[60:63], s28 offset:2322 ; encoding: [0x12,0x09,0x08,0xe0,0x00,0x42,0x0f,0x1c]

buffer_load_format_xyz v[236:239], off, s[72:75], s0 tfe
// GFX1010: buffer_load_format_xyz v[236:239], off, s[72:75], s0 tfe ; encoding: [0x00,0x00,0x08,0xe0,0x00,0xec,0x92,0x00]

buffer_load_format_xyz v[24:26], v204, s[40:43], s72 idxen offset:2130
// GFX1010: buffer_load_format_xyz v[24:26], v204, s[40:43], s72 idxen offset:2130 ; encoding: [0x52,0x28,0x08,0xe0,0xcc,0x18,0x0a,0x48]

buffer_load_format_xyz v[130:132], v[16:17], s[24:27], s4 idxen offen glc
// GFX1010: buffer_load_format_xyz v[130:132], v[16:17], s[24:27], s4 idxen offen glc ; encoding: [0x00,0x70,0x08,0xe0,0x10,0x82,0x06,0x04]

buffer_load_format_xyz v[88:91], v[109:110], s[76:79], s56 idxen offen tfe
// GFX1010: buffer_load_format_xyz v[88:91], v[109:110], s[76:79], s56 idxen offen tfe ; encoding: [0x00,0x30,0x08,0xe0,0x6d,0x58,0x93,0x38]

buffer_load_format_xyz v[76:79], v49, s[76:79], s72 idxen offset:2166 tfe
// GFX1010: buffer_load_format_xyz v[76:79], v49, s[76:79], s72 idxen offset:2166 tfe ; encoding: [0x76,0x28,0x08,0xe0,0x31,0x4c,0x93,0x48]

buffer_load_format_xyz v[21:23], v47, s[4:7], s4 offen slc
// GFX1010: buffer_load_format_xyz v[21:23], v47, s[4:7], s4 offen slc ; encoding: [0x00,0x10,0x08,0xe0,0x2f,0x15,0x41,0x04]

buffer_load_format_xyz v[70:73], v208, s[24:27], s3 offen tfe
// GFX1010: buffer_load_format_xyz v[70:73], v208, s[24:27], s3 offen tfe ; encoding: [0x00,0x10,0x08,0xe0,0xd0,0x46,0x86,0x03]

buffer_load_format_xyzw v[82:85], off, s[28:31], s76 dlc
// GFX1010: buffer_load_format_xyzw v[82:85], off, s[28:31], s76 dlc ; encoding: [0x00,0x80,0x0c,0xe0,0x00,0x52,0x07,0x4c]

buffer_load_format_xyzw v[9:13], off, s[8:11], s24 tfe
// GFX1010: buffer_load_format_xyzw v[9:13], off, s[8:11], s24 tfe ; encoding: [0x00,0x00,0x0c,0xe0,0x00,0x09,0x82,0x18]

buffer_load_format_xyzw v[62:65], v92, s[92:95], s28 idxen
// GFX1010: buffer_load_format_xyzw v[62:65], v92, s[92:95], s28 idxen ; encoding: [0x00,0x20,0x0c,0xe0,0x5c,0x3e,0x17,0x1c]

buffer_load_format_xyzw v[27:30], v[52:53], s[28:31], s99 idxen offen
// GFX1010: buffer_load_format_xyzw v[27:30], v[52:53], s[28:31], s99 idxen offen ; encoding: [0x00,0x30,0x0c,0xe0,0x34,0x1b,0x07,0x63]

buffer_load_format_xyzw v[242:246], v[14:15], s[68:71], s8 idxen offen tfe
// GFX1010: buffer_load_format_xyzw v[242:246], v[14:15], s[68:71], s8 idxen offen tfe ; encoding: [0x00,0x30,0x0c,0xe0,0x0e,0xf2,0x91,0x08]

buffer_load_format_xyzw v[80:84], v89, s[60:63], s99 idxen tfe
// GFX1010: buffer_load_format_xyzw v[80:84], v89, s[60:63], s99 idxen tfe ; encoding: [0x00,0x20,0x0c,0xe0,0x59,0x50,0x8f,0x63]

buffer_load_format_xyzw v[50:53], v37, s[36:39], s72 offen
// GFX1010: buffer_load_format_xyzw v[50:53], v37, s[36:39], s72 offen ; encoding: [0x00,0x10,0x0c,0xe0,0x25,0x32,0x09,0x48]

buffer_load_format_xyzw v[110:114], v62, s[24:27], ttmp0 offen tfe
// GFX1010: buffer_load_format_xyzw v[110:114], v62, s[24:27], ttmp0 offen tfe ; encoding: [0x00,0x10,0x0c,0xe0,0x3e,0x6e,0x86,0x6c]

buffer_load_sbyte off, s[56:59], s76 offset:3072 lds
// GFX1010: buffer_load_sbyte off, s[56:59], s76 offset:3072 lds ; encoding: [0x00,0x0c,0x25,0xe0,0x00,0x00,0x0e,0x4c]

buffer_load_sbyte v74, s[56:59], s44 idxen lds
// GFX1010: buffer_load_sbyte v74, s[56:59], s44 idxen lds ; encoding: [0x00,0x20,0x25,0xe0,0x4a,0x00,0x0e,0x2c]

buffer_load_sbyte v[80:81], s[0:3], s37 idxen offen lds
// GFX1010: buffer_load_sbyte v[80:81], s[0:3], s37 idxen offen lds ; encoding: [0x00,0x30,0x25,0xe0,0x50,0x00,0x00,0x25]

buffer_load_sbyte v255, s[4:7], s0 offen lds
// GFX1010: buffer_load_sbyte v255, s[4:7], s0 offen lds ; encoding: [0x00,0x10,0x25,0xe0,0xff,0x00,0x01,0x00]

buffer_load_sbyte v87, off, s[40:43], s40
// GFX1010: buffer_load_sbyte v87, off, s[40:43], s40 ; encoding: [0x00,0x00,0x24,0xe0,0x00,0x57,0x0a,0x28]

buffer_load_sbyte v[2:3], off, s[32:35], s24 tfe
// GFX1010: buffer_load_sbyte v[2:3], off, s[32:35], s24 tfe ; encoding: [0x00,0x00,0x24,0xe0,0x00,0x02,0x88,0x18]

buffer_load_sbyte v50, v255, s[72:75], s68 idxen offset:3625 glc dlc
// GFX1010: buffer_load_sbyte v50, v255, s[72:75], s68 idxen offset:3625 glc dlc ; encoding: [0x29,0xee,0x24,0xe0,0xff,0x32,0x12,0x44]

buffer_load_sbyte v231, v[55:56], s[64:67], s60 idxen offen glc slc dlc
// GFX1010: buffer_load_sbyte v231, v[55:56], s[64:67], s60 idxen offen glc slc dlc ; encoding: [0x00,0xf0,0x24,0xe0,0x37,0xe7,0x50,0x3c]

buffer_load_sbyte v[34:35], v[64:65], s[72:75], s56 idxen offen slc tfe
// GFX1010: buffer_load_sbyte v[34:35], v[64:65], s[72:75], s56 idxen offen slc tfe ; encoding: [0x00,0x30,0x24,0xe0,0x40,0x22,0xd2,0x38]

buffer_load_sbyte v[4:5], v80, s[36:39], s68 idxen tfe
// GFX1010: buffer_load_sbyte v[4:5], v80, s[36:39], s68 idxen tfe ; encoding: [0x00,0x20,0x24,0xe0,0x50,0x04,0x89,0x44]

buffer_load_sbyte v26, v89, s[20:23], s60 offen
// GFX1010: buffer_load_sbyte v26, v89, s[20:23], s60 offen ; encoding: [0x00,0x10,0x24,0xe0,0x59,0x1a,0x05,0x3c]

buffer_load_sbyte v[187:188], v86, s[48:51], ttmp1 offen offset:1088 tfe
// GFX1010: buffer_load_sbyte v[187:188], v86, s[48:51], ttmp1 offen offset:1088 tfe ; encoding: [0x40,0x14,0x24,0xe0,0x56,0xbb,0x8c,0x6d]

buffer_load_sbyte_d16 v76, off, s[4:7], s28 slc dlc
// GFX1010: buffer_load_sbyte_d16 v76, off, s[4:7], s28 slc dlc ; encoding: [0x00,0x80,0x88,0xe0,0x00,0x4c,0x41,0x1c]

buffer_load_sbyte_d16 v[94:95], off, s[16:19], 1.0 tfe
// GFX1010: buffer_load_sbyte_d16 v[94:95], off, s[16:19], 1.0 tfe ; encoding: [0x00,0x00,0x88,0xe0,0x00,0x5e,0x84,0xf2]

buffer_load_sbyte_d16 v255, v243, s[20:23], -4.0 idxen offset:357
// GFX1010: buffer_load_sbyte_d16 v255, v243, s[20:23], -4.0 idxen offset:357 ; encoding: [0x65,0x21,0x88,0xe0,0xf3,0xff,0x05,0xf7]

buffer_load_sbyte_d16 v255, v[72:73], s[8:11], ttmp5 idxen offen offset:1956
// GFX1010: buffer_load_sbyte_d16 v255, v[72:73], s[8:11], ttmp5 idxen offen offset:1956 ; encoding: [0xa4,0x37,0x88,0xe0,0x48,0xff,0x02,0x71]

buffer_load_sbyte_d16 v[48:49], v[24:25], s[68:71], s0 idxen offen offset:3211 tfe
// GFX1010: buffer_load_sbyte_d16 v[48:49], v[24:25], s[68:71], s0 idxen offen offset:3211 tfe ; encoding: [0x8b,0x3c,0x88,0xe0,0x18,0x30,0x91,0x00]

buffer_load_sbyte_d16 v[28:29], v44, s[32:35], s52 idxen tfe
// GFX1010: buffer_load_sbyte_d16 v[28:29], v44, s[32:35], s52 idxen tfe ; encoding: [0x00,0x20,0x88,0xe0,0x2c,0x1c,0x88,0x34]

buffer_load_sbyte_d16 v70, v69, s[92:95], s60 offen
// GFX1010: buffer_load_sbyte_d16 v70, v69, s[92:95], s60 offen ; encoding: [0x00,0x10,0x88,0xe0,0x45,0x46,0x17,0x3c]

buffer_load_sbyte_d16 v[74:75], v162, s[40:43], s20 offen tfe
// GFX1010: buffer_load_sbyte_d16 v[74:75], v162, s[40:43], s20 offen tfe ; encoding: [0x00,0x10,0x88,0xe0,0xa2,0x4a,0x8a,0x14]

buffer_load_sbyte_d16_hi v88, off, s[76:79], s72 glc
// GFX1010: buffer_load_sbyte_d16_hi v88, off, s[76:79], s72 glc ; encoding: [0x00,0x40,0x8c,0xe0,0x00,0x58,0x13,0x48]

buffer_load_sbyte_d16_hi v[56:57], off, s[52:55], s12 offset:1040 tfe
// GFX1010: buffer_load_sbyte_d16_hi v[56:57], off, s[52:55], s12 offset:1040 tfe ; encoding: [0x10,0x04,0x8c,0xe0,0x00,0x38,0x8d,0x0c]

buffer_load_sbyte_d16_hi v61, v88, s[52:55], s12 idxen offset:1282 glc slc
// GFX1010: buffer_load_sbyte_d16_hi v61, v88, s[52:55], s12 idxen offset:1282 glc slc ; encoding: [0x02,0x65,0x8c,0xe0,0x58,0x3d,0x4d,0x0c]

buffer_load_sbyte_d16_hi v86, v[167:168], s[40:43], s60 idxen offen
// GFX1010: buffer_load_sbyte_d16_hi v86, v[167:168], s[40:43], s60 idxen offen ; encoding: [0x00,0x30,0x8c,0xe0,0xa7,0x56,0x0a,0x3c]

buffer_load_sbyte_d16_hi v[54:55], v[92:93], s[32:35], s32 idxen offen tfe
// GFX1010: buffer_load_sbyte_d16_hi v[54:55], v[92:93], s[32:35], s32 idxen offen tfe ; encoding: [0x00,0x30,0x8c,0xe0,0x5c,0x36,0x88,0x20]

buffer_load_sbyte_d16_hi v[111:112], v10, s[36:39], exec_lo idxen tfe
// GFX1010: buffer_load_sbyte_d16_hi v[111:112], v10, s[36:39], exec_lo idxen tfe ; encoding: [0x00,0x20,0x8c,0xe0,0x0a,0x6f,0x89,0x7e]

buffer_load_sbyte_d16_hi v102, v36, s[64:67], ttmp13 offen
// GFX1010: buffer_load_sbyte_d16_hi v102, v36, s[64:67], ttmp13 offen ; encoding: [0x00,0x10,0x8c,0xe0,0x24,0x66,0x10,0x79]

buffer_load_sbyte_d16_hi v[6:7], v22, s[72:75], s8 offen slc dlc tfe
// GFX1010: buffer_load_sbyte_d16_hi v[6:7], v22, s[72:75], s8 offen slc dlc tfe ; encoding: [0x00,0x90,0x8c,0xe0,0x16,0x06,0xd2,0x08]

buffer_load_short_d16 v44, off, s[36:39], s60
// GFX1010: buffer_load_short_d16 v44, off, s[36:39], s60 ; encoding: [0x00,0x00,0x90,0xe0,0x00,0x2c,0x09,0x3c]

buffer_load_short_d16 v[70:71], off, s[4:7], s24 tfe
// GFX1010: buffer_load_short_d16 v[70:71], off, s[4:7], s24 tfe ; encoding: [0x00,0x00,0x90,0xe0,0x00,0x46,0x81,0x18]

buffer_load_short_d16 v84, v78, s[72:75], s24 idxen dlc
// GFX1010: buffer_load_short_d16 v84, v78, s[72:75], s24 idxen dlc ; encoding: [0x00,0xa0,0x90,0xe0,0x4e,0x54,0x12,0x18]

buffer_load_short_d16 v87, v[58:59], s[48:51], s20 idxen offen
// GFX1010: buffer_load_short_d16 v87, v[58:59], s[48:51], s20 idxen offen ; encoding: [0x00,0x30,0x90,0xe0,0x3a,0x57,0x0c,0x14]

buffer_load_short_d16 v[126:127], v[60:61], s[8:11], s64 idxen offen tfe
// GFX1010: buffer_load_short_d16 v[126:127], v[60:61], s[8:11], s64 idxen offen tfe ; encoding: [0x00,0x30,0x90,0xe0,0x3c,0x7e,0x82,0x40]

buffer_load_short_d16 v[10:11], v2, s[12:15], s20 idxen tfe
// GFX1010: buffer_load_short_d16 v[10:11], v2, s[12:15], s20 idxen tfe ; encoding: [0x00,0x20,0x90,0xe0,0x02,0x0a,0x83,0x14]

buffer_load_short_d16 v3, v65, s[12:15], ttmp2 offen
// GFX1010: buffer_load_short_d16 v3, v65, s[12:15], ttmp2 offen ; encoding: [0x00,0x10,0x90,0xe0,0x41,0x03,0x03,0x6e]

buffer_load_short_d16 v[28:29], v19, s[72:75], s8 offen tfe
// GFX1010: buffer_load_short_d16 v[28:29], v19, s[72:75], s8 offen tfe ; encoding: [0x00,0x10,0x90,0xe0,0x13,0x1c,0x92,0x08]

buffer_load_short_d16_hi v81, off, s[88:91], ttmp12
// GFX1010: buffer_load_short_d16_hi v81, off, s[88:91], ttmp12 ; encoding: [0x00,0x00,0x94,0xe0,0x00,0x51,0x16,0x78]

buffer_load_short_d16_hi v[80:81], off, s[48:51], s40 tfe
// GFX1010: buffer_load_short_d16_hi v[80:81], off, s[48:51], s40 tfe ; encoding: [0x00,0x00,0x94,0xe0,0x00,0x50,0x8c,0x28]

buffer_load_short_d16_hi v3, v255, ttmp[8:11], s16 idxen
// GFX1010: buffer_load_short_d16_hi v3, v255, ttmp[8:11], s16 idxen ; encoding: [0x00,0x20,0x94,0xe0,0xff,0x03,0x1d,0x10]

buffer_load_short_d16_hi v255, v[124:125], s[36:39], ttmp5 idxen offen
// GFX1010: buffer_load_short_d16_hi v255, v[124:125], s[36:39], ttmp5 idxen offen ; encoding: [0x00,0x30,0x94,0xe0,0x7c,0xff,0x09,0x71]

buffer_load_short_d16_hi v[52:53], v[62:63], s[20:23], s64 idxen offen offset:1294 tfe
// GFX1010: buffer_load_short_d16_hi v[52:53], v[62:63], s[20:23], s64 idxen offen offset:1294 tfe ; encoding: [0x0e,0x35,0x94,0xe0,0x3e,0x34,0x85,0x40]

buffer_load_short_d16_hi v[36:37], v81, s[20:23], s32 idxen tfe
// GFX1010: buffer_load_short_d16_hi v[36:37], v81, s[20:23], s32 idxen tfe ; encoding: [0x00,0x20,0x94,0xe0,0x51,0x24,0x85,0x20]

buffer_load_short_d16_hi v122, v70, ttmp[8:11], -1 offen
// GFX1010: buffer_load_short_d16_hi v122, v70, ttmp[8:11], -1 offen ; encoding: [0x00,0x10,0x94,0xe0,0x46,0x7a,0x1d,0xc1]

buffer_load_short_d16_hi v[66:67], v66, s[68:71], s56 offen tfe
// GFX1010: buffer_load_short_d16_hi v[66:67], v66, s[68:71], s56 offen tfe ; encoding: [0x00,0x10,0x94,0xe0,0x42,0x42,0x91,0x38]

buffer_load_sshort off, s[4:7], s16 lds
// GFX1010: buffer_load_sshort off, s[4:7], s16 lds ; encoding: [0x00,0x00,0x2d,0xe0,0x00,0x00,0x01,0x10]

buffer_load_sshort v71, s[0:3], src_vccz idxen lds
// GFX1010: buffer_load_sshort v71, s[0:3], src_vccz idxen lds ; encoding: [0x00,0x20,0x2d,0xe0,0x47,0x00,0x00,0xfb]

buffer_load_sshort v[10:11], s[0:3], s68 idxen offen lds
// GFX1010: buffer_load_sshort v[10:11], s[0:3], s68 idxen offen lds ; encoding: [0x00,0x30,0x2d,0xe0,0x0a,0x00,0x00,0x44]

buffer_load_sshort v89, s[96:99], s76 offen lds
// GFX1010: buffer_load_sshort v89, s[96:99], s76 offen lds ; encoding: [0x00,0x10,0x2d,0xe0,0x59,0x00,0x18,0x4c]

buffer_load_sshort v23, off, s[60:63], s31
// GFX1010: buffer_load_sshort v23, off, s[60:63], s31 ; encoding: [0x00,0x00,0x2c,0xe0,0x00,0x17,0x0f,0x1f]

buffer_load_sshort v[26:27], off, s[60:63], s28 glc slc dlc tfe
// GFX1010: buffer_load_sshort v[26:27], off, s[60:63], s28 glc slc dlc tfe ; encoding: [0x00,0xc0,0x2c,0xe0,0x00,0x1a,0xcf,0x1c]

buffer_load_sshort v68, v85, s[20:23], s24 idxen offset:2177
// GFX1010: buffer_load_sshort v68, v85, s[20:23], s24 idxen offset:2177 ; encoding: [0x81,0x28,0x2c,0xe0,0x55,0x44,0x05,0x18]

buffer_load_sshort v27, v[40:41], s[44:47], s13 idxen offen slc dlc
// GFX1010: buffer_load_sshort v27, v[40:41], s[44:47], s13 idxen offen slc dlc ; encoding: [0x00,0xb0,0x2c,0xe0,0x28,0x1b,0x4b,0x0d]

buffer_load_sshort v[91:92], v[149:150], ttmp[8:11], s63 idxen offen glc slc tfe
// GFX1010: buffer_load_sshort v[91:92], v[149:150], ttmp[8:11], s63 idxen offen glc slc tfe ; encoding: [0x00,0x70,0x2c,0xe0,0x95,0x5b,0xdd,0x3f]

buffer_load_sshort v[183:184], v21, s[28:31], 30 idxen offset:2834 glc slc dlc tfe
// GFX1010: buffer_load_sshort v[183:184], v21, s[28:31], 30 idxen offset:2834 glc slc dlc tfe ; encoding: [0x12,0xeb,0x2c,0xe0,0x15,0xb7,0xc7,0x9e]

buffer_load_sshort v165, v75, ttmp[4:7], 4.0 offen offset:2116
// GFX1010: buffer_load_sshort v165, v75, ttmp[4:7], 4.0 offen offset:2116 ; encoding: [0x44,0x18,0x2c,0xe0,0x4b,0xa5,0x1c,0xf6]

buffer_load_sshort v[249:250], v82, s[20:23], s48 offen slc tfe
// GFX1010: buffer_load_sshort v[249:250], v82, s[20:23], s48 offen slc tfe ; encoding: [0x00,0x10,0x2c,0xe0,0x52,0xf9,0xc5,0x30]

buffer_load_ubyte off, s[12:15], s12 lds
// GFX1010: buffer_load_ubyte off, s[12:15], s12 lds ; encoding: [0x00,0x00,0x21,0xe0,0x00,0x00,0x03,0x0c]

buffer_load_ubyte v255, s[72:75], s64 idxen lds
// GFX1010: buffer_load_ubyte v255, s[72:75], s64 idxen lds ; encoding: [0x00,0x20,0x21,0xe0,0xff,0x00,0x12,0x40]

buffer_load_ubyte v[22:23], s[12:15], s16 idxen offen lds
// GFX1010: buffer_load_ubyte v[22:23], s[12:15], s16 idxen offen lds ; encoding: [0x00,0x30,0x21,0xe0,0x16,0x00,0x03,0x10]

buffer_load_ubyte v43, s[76:79], s0 offen offset:128 lds
// GFX1010: buffer_load_ubyte v43, s[76:79], s0 offen offset:128 lds ; encoding: [0x80,0x10,0x21,0xe0,0x2b,0x00,0x13,0x00]

buffer_load_ubyte v82, off, s[48:51], s24
// GFX1010: buffer_load_ubyte v82, off, s[48:51], s24 ; encoding: [0x00,0x00,0x20,0xe0,0x00,0x52,0x0c,0x18]

buffer_load_ubyte v[28:29], off, s[84:87], s73 tfe
// GFX1010: buffer_load_ubyte v[28:29], off, s[84:87], s73 tfe ; encoding: [0x00,0x00,0x20,0xe0,0x00,0x1c,0x95,0x49]

buffer_load_ubyte v18, v8, s[44:47], s76 idxen
// GFX1010: buffer_load_ubyte v18, v8, s[44:47], s76 idxen ; encoding: [0x00,0x20,0x20,0xe0,0x08,0x12,0x0b,0x4c]

buffer_load_ubyte v8, v[36:37], s[48:51], s28 idxen offen
// GFX1010: buffer_load_ubyte v8, v[36:37], s[48:51], s28 idxen offen ; encoding: [0x00,0x30,0x20,0xe0,0x24,0x08,0x0c,0x1c]

buffer_load_ubyte v[64:65], v[97:98], s[44:47], s48 idxen offen tfe
// GFX1010: buffer_load_ubyte v[64:65], v[97:98], s[44:47], s48 idxen offen tfe ; encoding: [0x00,0x30,0x20,0xe0,0x61,0x40,0x8b,0x30]

buffer_load_ubyte v[137:138], v218, s[36:39], s8 idxen offset:339 tfe
// GFX1010: buffer_load_ubyte v[137:138], v218, s[36:39], s8 idxen offset:339 tfe ; encoding: [0x53,0x21,0x20,0xe0,0xda,0x89,0x89,0x08]

buffer_load_ubyte v4, v64, s[8:11], 31 offen
// GFX1010: buffer_load_ubyte v4, v64, s[8:11], 31 offen ; encoding: [0x00,0x10,0x20,0xe0,0x40,0x04,0x02,0x9f]

buffer_load_ubyte v[92:93], v53, ttmp[8:11], s24 offen glc slc dlc tfe
// GFX1010: buffer_load_ubyte v[92:93], v53, ttmp[8:11], s24 offen glc slc dlc tfe ; encoding: [0x00,0xd0,0x20,0xe0,0x35,0x5c,0xdd,0x18]

buffer_load_ubyte_d16 v88, off, s[12:15], s4 offset:3038
// GFX1010: buffer_load_ubyte_d16 v88, off, s[12:15], s4 offset:3038 ; encoding: [0xde,0x0b,0x80,0xe0,0x00,0x58,0x03,0x04]

buffer_load_ubyte_d16 v[6:7], off, s[64:67], s72 offset:3018 tfe
// GFX1010: buffer_load_ubyte_d16 v[6:7], off, s[64:67], s72 offset:3018 tfe ; encoding: [0xca,0x0b,0x80,0xe0,0x00,0x06,0x90,0x48]

buffer_load_ubyte_d16 v54, v255, s[28:31], 19 idxen
// GFX1010: buffer_load_ubyte_d16 v54, v255, s[28:31], 19 idxen ; encoding: [0x00,0x20,0x80,0xe0,0xff,0x36,0x07,0x93]

buffer_load_ubyte_d16 v44, v[27:28], s[28:31], s20 idxen offen offset:368
// GFX1010: buffer_load_ubyte_d16 v44, v[27:28], s[28:31], s20 idxen offen offset:368 ; encoding: [0x70,0x31,0x80,0xe0,0x1b,0x2c,0x07,0x14]

buffer_load_ubyte_d16 v[50:51], v[152:153], ttmp[8:11], s12 idxen offen offset:641 tfe
// GFX1010: buffer_load_ubyte_d16 v[50:51], v[152:153], ttmp[8:11], s12 idxen offen offset:641 tfe ; encoding: [0x81,0x32,0x80,0xe0,0x98,0x32,0x9d,0x0c]

buffer_load_ubyte_d16 v[8:9], v8, s[12:15], s28 idxen tfe
// GFX1010: buffer_load_ubyte_d16 v[8:9], v8, s[12:15], s28 idxen tfe ; encoding: [0x00,0x20,0x80,0xe0,0x08,0x08,0x83,0x1c]

buffer_load_ubyte_d16 v76, v56, s[68:71], 4.0 offen offset:424 glc slc dlc
// GFX1010: buffer_load_ubyte_d16 v76, v56, s[68:71], 4.0 offen offset:424 glc slc dlc ; encoding: [0xa8,0xd1,0x80,0xe0,0x38,0x4c,0x51,0xf6]

buffer_load_ubyte_d16 v[34:35], v69, s[52:55], s16 offen offset:2175 tfe
// GFX1010: buffer_load_ubyte_d16 v[34:35], v69, s[52:55], s16 offen offset:2175 tfe ; encoding: [0x7f,0x18,0x80,0xe0,0x45,0x22,0x8d,0x10]

buffer_load_ubyte_d16_hi v10, off, ttmp[4:7], s8 glc slc
// GFX1010: buffer_load_ubyte_d16_hi v10, off, ttmp[4:7], s8 glc slc ; encoding: [0x00,0x40,0x84,0xe0,0x00,0x0a,0x5c,0x08]

buffer_load_ubyte_d16_hi v[36:37], off, s[16:19], s36 tfe
// GFX1010: buffer_load_ubyte_d16_hi v[36:37], off, s[16:19], s36 tfe ; encoding: [0x00,0x00,0x84,0xe0,0x00,0x24,0x84,0x24]

buffer_load_ubyte_d16_hi v96, v83, s[68:71], s72 idxen slc
// GFX1010: buffer_load_ubyte_d16_hi v96, v83, s[68:71], s72 idxen slc ; encoding: [0x00,0x20,0x84,0xe0,0x53,0x60,0x51,0x48]

buffer_load_ubyte_d16_hi v30, v[135:136], s[76:79], s16 idxen offen
// GFX1010: buffer_load_ubyte_d16_hi v30, v[135:136], s[76:79], s16 idxen offen ; encoding: [0x00,0x30,0x84,0xe0,0x87,0x1e,0x13,0x10]

buffer_load_ubyte_d16_hi v[36:37], v[0:1], s[48:51], s28 idxen offen tfe
// GFX1010: buffer_load_ubyte_d16_hi v[36:37], v[0:1], s[48:51], s28 idxen offen tfe ; encoding: [0x00,0x30,0x84,0xe0,0x00,0x24,0x8c,0x1c]

buffer_load_ubyte_d16_hi v[70:71], v45, ttmp[8:11], s52 idxen tfe
// GFX1010: buffer_load_ubyte_d16_hi v[70:71], v45, ttmp[8:11], s52 idxen tfe ; encoding: [0x00,0x20,0x84,0xe0,0x2d,0x46,0x9d,0x34]

buffer_load_ubyte_d16_hi v14, v66, s[60:63], ttmp7 offen offset:2634
// GFX1010: buffer_load_ubyte_d16_hi v14, v66, s[60:63], ttmp7 offen offset:2634 ; encoding: [0x4a,0x1a,0x84,0xe0,0x42,0x0e,0x0f,0x73]

buffer_load_ubyte_d16_hi v[80:81], v26, ttmp[0:3], s32 offen slc dlc tfe
// GFX1010: buffer_load_ubyte_d16_hi v[80:81], v26, ttmp[0:3], s32 offen slc dlc tfe ; encoding: [0x00,0x90,0x84,0xe0,0x1a,0x50,0xdb,0x20]

buffer_load_ushort off, s[60:63], s44 offset:345 lds
// GFX1010: buffer_load_ushort off, s[60:63], s44 offset:345 lds ; encoding: [0x59,0x01,0x29,0xe0,0x00,0x00,0x0f,0x2c]

buffer_load_ushort v179, s[28:31], s44 idxen lds
// GFX1010: buffer_load_ushort v179, s[28:31], s44 idxen lds ; encoding: [0x00,0x20,0x29,0xe0,0xb3,0x00,0x07,0x2c]

buffer_load_ushort v[34:35], s[8:11], ttmp5 idxen offen offset:3010 lds
// GFX1010: buffer_load_ushort v[34:35], s[8:11], ttmp5 idxen offen offset:3010 lds ; encoding: [0xc2,0x3b,0x29,0xe0,0x22,0x00,0x02,0x71]

buffer_load_ushort v172, s[60:63], s64 offen lds
// GFX1010: buffer_load_ushort v172, s[60:63], s64 offen lds ; encoding: [0x00,0x10,0x29,0xe0,0xac,0x00,0x0f,0x40]

buffer_load_ushort v21, off, s[44:47], s20 offset:1027
// GFX1010: buffer_load_ushort v21, off, s[44:47], s20 offset:1027 ; encoding: [0x03,0x04,0x28,0xe0,0x00,0x15,0x0b,0x14]

buffer_load_ushort v[22:23], off, s[72:75], s56 glc dlc tfe
// GFX1010: buffer_load_ushort v[22:23], off, s[72:75], s56 glc dlc tfe ; encoding: [0x00,0xc0,0x28,0xe0,0x00,0x16,0x92,0x38]

buffer_load_ushort v92, v75, s[68:71], s12 idxen
// GFX1010: buffer_load_ushort v92, v75, s[68:71], s12 idxen ; encoding: [0x00,0x20,0x28,0xe0,0x4b,0x5c,0x11,0x0c]

buffer_load_ushort v175, v[114:115], s[72:75], s68 idxen offen glc slc dlc
// GFX1010: buffer_load_ushort v175, v[114:115], s[72:75], s68 idxen offen glc slc dlc ; encoding: [0x00,0xf0,0x28,0xe0,0x72,0xaf,0x52,0x44]

buffer_load_ushort v[42:43], v[36:37], s[68:71], s68 idxen offen tfe
// GFX1010: buffer_load_ushort v[42:43], v[36:37], s[68:71], s68 idxen offen tfe ; encoding: [0x00,0x30,0x28,0xe0,0x24,0x2a,0x91,0x44]

buffer_load_ushort v[46:47], v93, s[16:19], s20 idxen offset:1536 tfe
// GFX1010: buffer_load_ushort v[46:47], v93, s[16:19], s20 idxen offset:1536 tfe ; encoding: [0x00,0x26,0x28,0xe0,0x5d,0x2e,0x84,0x14]

buffer_load_ushort v78, v19, s[8:11], s59 offen
// GFX1010: buffer_load_ushort v78, v19, s[8:11], s59 offen ; encoding: [0x00,0x10,0x28,0xe0,0x13,0x4e,0x02,0x3b]

buffer_load_ushort v[64:65], v72, ttmp[8:11], null offen tfe
// GFX1010: buffer_load_ushort v[64:65], v72, ttmp[8:11], null offen tfe ; encoding: [0x00,0x10,0x28,0xe0,0x48,0x40,0x9d,0x7d]

buffer_store_byte v42, off, s[40:43], s64 dlc
// GFX1010: buffer_store_byte v42, off, s[40:43], s64 dlc ; encoding: [0x00,0x80,0x60,0xe0,0x00,0x2a,0x0a,0x40]

buffer_store_byte v61, v238, s[0:3], s76 idxen
// GFX1010: buffer_store_byte v61, v238, s[0:3], s76 idxen ; encoding: [0x00,0x20,0x60,0xe0,0xee,0x3d,0x00,0x4c]

buffer_store_byte v29, v[144:145], s[12:15], s52 idxen offen offset:73
// GFX1010: buffer_store_byte v29, v[144:145], s[12:15], s52 idxen offen offset:73 ; encoding: [0x49,0x30,0x60,0xe0,0x90,0x1d,0x03,0x34]

buffer_store_byte v135, v59, s[12:15], null offen offset:2919 glc slc
// GFX1010: buffer_store_byte v135, v59, s[12:15], null offen offset:2919 glc slc ; encoding: [0x67,0x5b,0x60,0xe0,0x3b,0x87,0x43,0x7d]

buffer_store_byte_d16_hi v108, off, ttmp[12:15], s36
// GFX1010: buffer_store_byte_d16_hi v108, off, ttmp[12:15], s36 ; encoding: [0x00,0x00,0x64,0xe0,0x00,0x6c,0x1e,0x24]

buffer_store_byte_d16_hi v14, v34, s[20:23], s4 idxen
// GFX1010: buffer_store_byte_d16_hi v14, v34, s[20:23], s4 idxen ; encoding: [0x00,0x20,0x64,0xe0,0x22,0x0e,0x05,0x04]

buffer_store_byte_d16_hi v89, v[137:138], s[12:15], s68 idxen offen offset:8
// GFX1010: buffer_store_byte_d16_hi v89, v[137:138], s[12:15], s68 idxen offen offset:8 ; encoding: [0x08,0x30,0x64,0xe0,0x89,0x59,0x03,0x44]

buffer_store_byte_d16_hi v17, v107, s[36:39], s12 offen
// GFX1010: buffer_store_byte_d16_hi v17, v107, s[36:39], s12 offen ; encoding: [0x00,0x10,0x64,0xe0,0x6b,0x11,0x09,0x0c]

buffer_store_dword v95, off, s[28:31], s72 offset:255
// GFX1010: buffer_store_dword v95, off, s[28:31], s72 offset:255 ; encoding: [0xff,0x00,0x70,0xe0,0x00,0x5f,0x07,0x48]

buffer_store_dword v64, v64, s[72:75], s40 idxen glc slc dlc
// GFX1010: buffer_store_dword v64, v64, s[72:75], s40 idxen glc slc dlc ; encoding: [0x00,0xe0,0x70,0xe0,0x40,0x40,0x52,0x28]

buffer_store_dword v255, v[179:180], s[68:71], 25 idxen offen offset:18
// GFX1010: buffer_store_dword v255, v[179:180], s[68:71], 25 idxen offen offset:18 ; encoding: [0x12,0x30,0x70,0xe0,0xb3,0xff,0x11,0x99]

buffer_store_dword v2, v255, ttmp[4:7], 37 offen
// GFX1010: buffer_store_dword v2, v255, ttmp[4:7], 37 offen ; encoding: [0x00,0x10,0x70,0xe0,0xff,0x02,0x1c,0xa5]

buffer_store_dwordx2 v[178:179], off, s[8:11], s44
// GFX1010: buffer_store_dwordx2 v[178:179], off, s[8:11], s44 ; encoding: [0x00,0x00,0x74,0xe0,0x00,0xb2,0x02,0x2c]

buffer_store_dwordx2 v[165:166], v82, s[16:19], s43 idxen
// GFX1010: buffer_store_dwordx2 v[165:166], v82, s[16:19], s43 idxen ; encoding: [0x00,0x20,0x74,0xe0,0x52,0xa5,0x04,0x2b]

buffer_store_dwordx2 v[178:179], v[18:19], s[44:47], ttmp5 idxen offen offset:1052
// GFX1010: buffer_store_dwordx2 v[178:179], v[18:19], s[44:47], ttmp5 idxen offen offset:1052 ; encoding: [0x1c,0x34,0x74,0xe0,0x12,0xb2,0x0b,0x71]

buffer_store_dwordx2 v[4:5], v106, s[56:59], s24 offen
// GFX1010: buffer_store_dwordx2 v[4:5], v106, s[56:59], s24 offen ; encoding: [0x00,0x10,0x74,0xe0,0x6a,0x04,0x0e,0x18]

buffer_store_dwordx3 v[25:27], off, s[68:71], s72 offset:1173
// GFX1010: buffer_store_dwordx3 v[25:27], off, s[68:71], s72 offset:1173 ; encoding: [0x95,0x04,0x7c,0xe0,0x00,0x19,0x11,0x48]

buffer_store_dwordx3 v[88:90], v2, s[36:39], s16 idxen glc slc dlc
// GFX1010: buffer_store_dwordx3 v[88:90], v2, s[36:39], s16 idxen glc slc dlc ; encoding: [0x00,0xe0,0x7c,0xe0,0x02,0x58,0x49,0x10]

buffer_store_dwordx3 v[66:68], v[74:75], s[56:59], s40 idxen offen offset:3978
// GFX1010: buffer_store_dwordx3 v[66:68], v[74:75], s[56:59], s40 idxen offen offset:3978 ; encoding: [0x8a,0x3f,0x7c,0xe0,0x4a,0x42,0x0e,0x28]

buffer_store_dwordx3 v[52:54], v189, s[44:47], s72 offen
// GFX1010: buffer_store_dwordx3 v[52:54], v189, s[44:47], s72 offen ; encoding: [0x00,0x10,0x7c,0xe0,0xbd,0x34,0x0b,0x48]

buffer_store_dwordx4 v[18:21], off, s[24:27], s0 glc slc dlc
// GFX1010: buffer_store_dwordx4 v[18:21], off, s[24:27], s0 glc slc dlc ; encoding: [0x00,0xc0,0x78,0xe0,0x00,0x12,0x46,0x00]

buffer_store_dwordx4 v[46:49], v82, s[8:11], s8 idxen
// GFX1010: buffer_store_dwordx4 v[46:49], v82, s[8:11], s8 idxen ; encoding: [0x00,0x20,0x78,0xe0,0x52,0x2e,0x02,0x08]

buffer_store_dwordx4 v[44:47], v[38:39], s[40:43], s60 idxen offen
// GFX1010: buffer_store_dwordx4 v[44:47], v[38:39], s[40:43], s60 idxen offen ; encoding: [0x00,0x30,0x78,0xe0,0x26,0x2c,0x0a,0x3c]

buffer_store_dwordx4 v[80:83], v51, s[36:39], s52 offen offset:1030
// GFX1010: buffer_store_dwordx4 v[80:83], v51, s[36:39], s52 offen offset:1030 ; encoding: [0x06,0x14,0x78,0xe0,0x33,0x50,0x09,0x34]

buffer_store_format_d16_hi_x v66, off, ttmp[8:11], s58
// GFX1010: buffer_store_format_d16_hi_x v66, off, ttmp[8:11], s58 ; encoding: [0x00,0x00,0x9c,0xe0,0x00,0x42,0x1d,0x3a]

buffer_store_format_d16_hi_x v94, v2, s[56:59], s35 idxen
// GFX1010: buffer_store_format_d16_hi_x v94, v2, s[56:59], s35 idxen ; encoding: [0x00,0x20,0x9c,0xe0,0x02,0x5e,0x0e,0x23]

buffer_store_format_d16_hi_x v30, v[70:71], s[72:75], s40 idxen offen
// GFX1010: buffer_store_format_d16_hi_x v30, v[70:71], s[72:75], s40 idxen offen ; encoding: [0x00,0x30,0x9c,0xe0,0x46,0x1e,0x12,0x28]

buffer_store_format_d16_hi_x v18, v72, s[52:55], s64 offen
// GFX1010: buffer_store_format_d16_hi_x v18, v72, s[52:55], s64 offen ; encoding: [0x00,0x10,0x9c,0xe0,0x48,0x12,0x0d,0x40]

buffer_store_format_d16_x v8, off, s[12:15], s4
// GFX1010: buffer_store_format_d16_x v8, off, s[12:15], s4 ; encoding: [0x00,0x00,0x10,0xe2,0x00,0x08,0x03,0x04]

buffer_store_format_d16_x v240, v89, s[72:75], s103 idxen offset:2167 dlc
// GFX1010: buffer_store_format_d16_x v240, v89, s[72:75], s103 idxen offset:2167 dlc ; encoding: [0x77,0xa8,0x10,0xe2,0x59,0xf0,0x12,0x67]

buffer_store_format_d16_x v3, v[48:49], s[8:11], s40 idxen offen
// GFX1010: buffer_store_format_d16_x v3, v[48:49], s[8:11], s40 idxen offen ; encoding: [0x00,0x30,0x10,0xe2,0x30,0x03,0x02,0x28]

buffer_store_format_d16_x v35, v32, s[52:55], s10 offen slc
// GFX1010: buffer_store_format_d16_x v35, v32, s[52:55], s10 offen slc ; encoding: [0x00,0x10,0x10,0xe2,0x20,0x23,0x4d,0x0a]

buffer_store_format_d16_xy v242, off, s[20:23], ttmp10 glc dlc
// GFX1010: buffer_store_format_d16_xy v242, off, s[20:23], ttmp10 glc dlc ; encoding: [0x00,0xc0,0x14,0xe2,0x00,0xf2,0x05,0x76]

buffer_store_format_d16_xy v1, v32, s[56:59], 54 idxen slc dlc
// GFX1010: buffer_store_format_d16_xy v1, v32, s[56:59], 54 idxen slc dlc ; encoding: [0x00,0xa0,0x14,0xe2,0x20,0x01,0x4e,0xb6]

buffer_store_format_d16_xy v15, v[4:5], s[56:59], s64 idxen offen
// GFX1010: buffer_store_format_d16_xy v15, v[4:5], s[56:59], s64 idxen offen ; encoding: [0x00,0x30,0x14,0xe2,0x04,0x0f,0x0e,0x40]

buffer_store_format_d16_xy v70, v86, s[56:59], s36 offen offset:3455
// GFX1010: buffer_store_format_d16_xy v70, v86, s[56:59], s36 offen offset:3455 ; encoding: [0x7f,0x1d,0x14,0xe2,0x56,0x46,0x0e,0x24]

buffer_store_format_d16_xyz v[105:106], off, s[64:67], s104
// GFX1010: buffer_store_format_d16_xyz v[105:106], off, s[64:67], s104 ; encoding: [0x00,0x00,0x18,0xe2,0x00,0x69,0x10,0x68]

buffer_store_format_d16_xyz v[60:61], v60, s[76:79], s72 idxen offset:1971
// GFX1010: buffer_store_format_d16_xyz v[60:61], v60, s[76:79], s72 idxen offset:1971 ; encoding: [0xb3,0x27,0x18,0xe2,0x3c,0x3c,0x13,0x48]

buffer_store_format_d16_xyz v[90:91], v[80:81], s[48:51], ttmp4 idxen offen
// GFX1010: buffer_store_format_d16_xyz v[90:91], v[80:81], s[48:51], ttmp4 idxen offen ; encoding: [0x00,0x30,0x18,0xe2,0x50,0x5a,0x0c,0x70]

buffer_store_format_d16_xyz v[66:67], v150, s[76:79], s44 offen
// GFX1010: buffer_store_format_d16_xyz v[66:67], v150, s[76:79], s44 offen ; encoding: [0x00,0x10,0x18,0xe2,0x96,0x42,0x13,0x2c]

buffer_store_format_d16_xyzw v[90:91], off, s[28:31], s56
// GFX1010: buffer_store_format_d16_xyzw v[90:91], off, s[28:31], s56 ; encoding: [0x00,0x00,0x1c,0xe2,0x00,0x5a,0x07,0x38]

buffer_store_format_d16_xyzw v[54:55], v255, s[32:35], -8 idxen
// GFX1010: buffer_store_format_d16_xyzw v[54:55], v255, s[32:35], -8 idxen ; encoding: [0x00,0x20,0x1c,0xe2,0xff,0x36,0x08,0xc8]

buffer_store_format_d16_xyzw v[199:200], v[138:139], s[48:51], -3 idxen offen offset:72 glc slc dlc
// GFX1010: buffer_store_format_d16_xyzw v[199:200], v[138:139], s[48:51], -3 idxen offen offset:72 glc slc dlc ; encoding: [0x48,0xf0,0x1c,0xe2,0x8a,0xc7,0x4c,0xc3]

buffer_store_format_d16_xyzw v[12:13], v46, s[64:67], s68 offen offset:32
// GFX1010: buffer_store_format_d16_xyzw v[12:13], v46, s[64:67], s68 offen offset:32 ; encoding: [0x20,0x10,0x1c,0xe2,0x2e,0x0c,0x10,0x44]

buffer_store_format_x v8, off, s[56:59], vcc_lo offset:617
// GFX1010: buffer_store_format_x v8, off, s[56:59], vcc_lo offset:617 ; encoding: [0x69,0x02,0x10,0xe0,0x00,0x08,0x0e,0x6a]

buffer_store_format_x v80, v153, s[12:15], s46 idxen
// GFX1010: buffer_store_format_x v80, v153, s[12:15], s46 idxen ; encoding: [0x00,0x20,0x10,0xe0,0x99,0x50,0x03,0x2e]

buffer_store_format_x v48, v[46:47], s[36:39], s20 idxen offen
// GFX1010: buffer_store_format_x v48, v[46:47], s[36:39], s20 idxen offen ; encoding: [0x00,0x30,0x10,0xe0,0x2e,0x30,0x09,0x14]

buffer_store_format_x v203, v8, s[72:75], s72 offen
// GFX1010: buffer_store_format_x v203, v8, s[72:75], s72 offen ; encoding: [0x00,0x10,0x10,0xe0,0x08,0xcb,0x12,0x48]

buffer_store_format_xy v[22:23], off, s[8:11], 16
// GFX1010: buffer_store_format_xy v[22:23], off, s[8:11], 16 ; encoding: [0x00,0x00,0x14,0xe0,0x00,0x16,0x02,0x90]

buffer_store_format_xy v[220:221], v254, s[100:103], s48 idxen
// GFX1010: buffer_store_format_xy v[220:221], v254, s[100:103], s48 idxen ; encoding: [0x00,0x20,0x14,0xe0,0xfe,0xdc,0x19,0x30]

buffer_store_format_xy v[36:37], v[72:73], ttmp[8:11], s64 idxen offen
// GFX1010: buffer_store_format_xy v[36:37], v[72:73], ttmp[8:11], s64 idxen offen ; encoding: [0x00,0x30,0x14,0xe0,0x48,0x24,0x1d,0x40]

buffer_store_format_xy v[52:53], v76, s[8:11], s16 offen
// GFX1010: buffer_store_format_xy v[52:53], v76, s[8:11], s16 offen ; encoding: [0x00,0x10,0x14,0xe0,0x4c,0x34,0x02,0x10]

buffer_store_format_xyz v[245:247], off, s[68:71], s68
// GFX1010: buffer_store_format_xyz v[245:247], off, s[68:71], s68 ; encoding: [0x00,0x00,0x18,0xe0,0x00,0xf5,0x11,0x44]

buffer_store_format_xyz v[64:66], v4, s[0:3], s82 idxen
// GFX1010: buffer_store_format_xyz v[64:66], v4, s[0:3], s82 idxen ; encoding: [0x00,0x20,0x18,0xe0,0x04,0x40,0x00,0x52]

buffer_store_format_xyz v[40:42], v[52:53], s[68:71], ttmp13 idxen offen glc slc
// GFX1010: buffer_store_format_xyz v[40:42], v[52:53], s[68:71], ttmp13 idxen offen glc slc ; encoding: [0x00,0x70,0x18,0xe0,0x34,0x28,0x51,0x79]

buffer_store_format_xyz v[20:22], v113, s[76:79], 32 offen
// GFX1010: buffer_store_format_xyz v[20:22], v113, s[76:79], 32 offen ; encoding: [0x00,0x10,0x18,0xe0,0x71,0x14,0x13,0xa0]

buffer_store_format_xyzw v[189:192], off, s[56:59], 54
// GFX1010: buffer_store_format_xyzw v[189:192], off, s[56:59], 54 ; encoding: [0x00,0x00,0x1c,0xe0,0x00,0xbd,0x0e,0xb6]

buffer_store_format_xyzw v[86:89], v103, s[20:23], -12 idxen
// GFX1010: buffer_store_format_xyzw v[86:89], v103, s[20:23], -12 idxen ; encoding: [0x00,0x20,0x1c,0xe0,0x67,0x56,0x05,0xcc]

buffer_store_format_xyzw v[90:93], v[90:91], s[40:43], ttmp9 idxen offen
// GFX1010: buffer_store_format_xyzw v[90:93], v[90:91], s[40:43], ttmp9 idxen offen ; encoding: [0x00,0x30,0x1c,0xe0,0x5a,0x5a,0x0a,0x75]

buffer_store_format_xyzw v[64:67], v89, s[72:75], s72 offen
// GFX1010: buffer_store_format_xyzw v[64:67], v89, s[72:75], s72 offen ; encoding: [0x00,0x10,0x1c,0xe0,0x59,0x40,0x12,0x48]

buffer_store_short v90, off, s[56:59], 2.0 offset:3222 glc
// GFX1010: buffer_store_short v90, off, s[56:59], 2.0 offset:3222 glc ; encoding: [0x96,0x4c,0x68,0xe0,0x00,0x5a,0x0e,0xf4]

buffer_store_short v69, v47, s[60:63], s40 idxen slc
// GFX1010: buffer_store_short v69, v47, s[60:63], s40 idxen slc ; encoding: [0x00,0x20,0x68,0xe0,0x2f,0x45,0x4f,0x28]

buffer_store_short v239, v[50:51], s[36:39], s68 idxen offen
// GFX1010: buffer_store_short v239, v[50:51], s[36:39], s68 idxen offen ; encoding: [0x00,0x30,0x68,0xe0,0x32,0xef,0x09,0x44]

buffer_store_short v84, v31, s[12:15], s8 offen offset:2081
// GFX1010: buffer_store_short v84, v31, s[12:15], s8 offen offset:2081 ; encoding: [0x21,0x18,0x68,0xe0,0x1f,0x54,0x03,0x08]

buffer_store_short_d16_hi v27, off, s[72:75], s44
// GFX1010: buffer_store_short_d16_hi v27, off, s[72:75], s44 ; encoding: [0x00,0x00,0x6c,0xe0,0x00,0x1b,0x12,0x2c]

buffer_store_short_d16_hi v44, v70, s[56:59], exec_hi idxen
// GFX1010: buffer_store_short_d16_hi v44, v70, s[56:59], exec_hi idxen ; encoding: [0x00,0x20,0x6c,0xe0,0x46,0x2c,0x0e,0x7f]

buffer_store_short_d16_hi v33, v[52:53], s[56:59], s20 idxen offen offset:3867
// GFX1010: buffer_store_short_d16_hi v33, v[52:53], s[56:59], s20 idxen offen offset:3867 ; encoding: [0x1b,0x3f,0x6c,0xe0,0x34,0x21,0x0e,0x14]

buffer_store_short_d16_hi v73, v32, s[72:75], s12 offen
// GFX1010: buffer_store_short_d16_hi v73, v32, s[72:75], s12 offen ; encoding: [0x00,0x10,0x6c,0xe0,0x20,0x49,0x12,0x0c]
