/* Written by tools/list_library_classes.py from ultralytics 8.4.25. */
#include "verify/rows/surveyed.h"

/* clang-format off */

static const char in_contextlib[] =
    "_recreate_cm";
static const char in_ultralytics_nn_modules_activation[] =
    "forward";
static const char in_ultralytics_nn_modules_block[] =
    "_init_weights backward_p forward forward_fuse forward_split fuse init_weights log_prob nets nett";
static const char in_ultralytics_nn_modules_conv[] =
    "_fuse_bn_tensor _pad_1x1_to_3x3_tensor forward forward_fuse fuse_convs get_equivalent_kernel_bias";
static const char in_ultralytics_nn_modules_head[] =
    "_fuse_tp _generate_anchors _get_decode_boxes _get_decoder_input _get_encoder_input _inference "
    "_reset_parameters bias_init conv2linear decode_bboxes forward forward_head forward_lrpc fuse get_topk_index "
    "get_tpe get_vpe kpts_decode postprocess";
static const char in_ultralytics_nn_modules_transformer[] =
    "_reset_parameters build_2d_sincos_position_embedding forward forward_ffn forward_post forward_pre "
    "with_pos_embed";
static const char in_ultralytics_nn_tasks[] =
    "_apply _clip_augmented _descale_pred _from_yaml _predict_augment _predict_once _profile_one_layer forward fuse "
    "get_cls_pe get_text_pe get_visual_pe get_vocab info init_criterion is_fused load loss predict reshape_outputs "
    "set_classes set_head_attr set_vocab";
static const char in_ultralytics_utils[] =
    "_get_instance load print save to_csv to_df to_json";
static const char in_ultralytics_utils_loss[] =
    "_get_vp_features _select_target_keypoints bbox_decode calculate_angle_loss calculate_keypoints_loss "
    "calculate_rle_loss calculate_segmentation_loss decay forward get_assigned_targets_and_loss kpts_decode loss "
    "parse_output preprocess single_mask_loss update";
static const char in_ultralytics_utils_tal[] =
    "_forward forward get_box_metrics get_pos_mask get_targets iou_calculation select_candidates_in_gts "
    "select_highest_overlaps select_topk_candidates";

const row surveyed_ultralytics_rows[] = {
    {"ultralytics.nn.modules ultralytics.nn.modules.activation",
     "AGLU",
     HOLDER(in_ultralytics_nn_modules_activation, NULL)},
    {"ultralytics.nn.modules ultralytics.nn.modules.block",
     "A2C2f AAttn ABlock AConv ADown Attention BNContrastiveHead Bottleneck BottleneckCSP C1 C2 C2PSA C2f C2fAttn "
     "C2fCIB C2fPSA C3 C3Ghost C3TR C3f C3k C3k2 C3x CBFuse CBLinear CIB ContrastiveHead DFL ELAN1 GhostBottleneck "
     "HGBlock HGStem ImagePoolingAttn MaxSigmoidAttnBlock PSA PSABlock Proto Proto26 RealNVP RepBottleneck RepC3 "
     "RepCSP RepNCSPELAN4 RepVGGDW ResNetBlock ResNetLayer Residual SAVPE SCDown SPP SPPELAN SPPF SwiGLUFFN "
     "TorchVision",
     HOLDER(in_ultralytics_nn_modules_block, NULL)},
    {"ultralytics.nn.modules ultralytics.nn.modules.conv",
     "CBAM ChannelAttention Concat Conv Conv2 ConvTranspose DWConv DWConvTranspose2d Focus GhostConv Index "
     "LightConv RepConv SpatialAttention",
     HOLDER(in_ultralytics_nn_modules_conv, NULL)},
    {"ultralytics.nn.modules ultralytics.nn.modules.head",
     "Classify Detect LRPCHead OBB OBB26 Pose Pose26 RTDETRDecoder Segment Segment26 WorldDetect YOLOEDetect "
     "YOLOESegment YOLOESegment26 v10Detect",
     HOLDER(in_ultralytics_nn_modules_head, NULL)},
    {"ultralytics.nn.modules ultralytics.nn.modules.transformer",
     "AIFI DeformableTransformerDecoder DeformableTransformerDecoderLayer LayerNorm2d MLP MLPBlock MSDeformAttn "
     "TransformerBlock TransformerEncoderLayer TransformerLayer",
     HOLDER(in_ultralytics_nn_modules_transformer, NULL)},
    {"ultralytics.nn.tasks",
     "BaseModel ClassificationModel DetectionModel Ensemble OBBModel PoseModel SafeClass SegmentationModel "
     "WorldModel YOLOEModel YOLOESegModel",
     HOLDER(in_ultralytics_nn_tasks, NULL)},
    {"ultralytics.nn.tasks",
     "RTDETRDetectionModel", LEAF},
    {"ultralytics.utils ultralytics.yolo.utils",
     "DataExportMixin Retry ThreadingLocked TryExcept YAML",
     HOLDER(in_contextlib, in_ultralytics_utils, NULL)},
    {"ultralytics.utils.loss ultralytics.yolo.utils.loss",
     "BCEDiceLoss BboxLoss DFLoss E2EDetectLoss E2ELoss FocalLoss KeypointLoss MultiChannelDiceLoss PoseLoss26 "
     "RLELoss RotatedBboxLoss TVPDetectLoss TVPSegmentLoss VarifocalLoss v8ClassificationLoss v8DetectionLoss "
     "v8OBBLoss v8PoseLoss v8SegmentationLoss",
     HOLDER(in_ultralytics_utils_loss, NULL)},
    {"ultralytics.utils.tal ultralytics.yolo.utils.tal",
     "RotatedTaskAlignedAssigner TaskAlignedAssigner",
     HOLDER(in_ultralytics_utils_tal, NULL)},
    LAST_ROW,
};

/* clang-format on */
