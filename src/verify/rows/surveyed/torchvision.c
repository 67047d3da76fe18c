/* Written by tools/list_library_classes.py from torchvision 0.25.0. */
#include "verify/rows/surveyed.h"

/* clang-format off */

static const char in_torch_fx_private_symbolic_trace[] =
    "_proxy_placeholder call_module create_arg create_args_for_root get_fresh_qualname getattr is_leaf_module "
    "path_of_module trace";
static const char in_torch_fx_proxy[] =
    "_filter_traceback_frames _find_user_frame create_arg create_node create_proxy iter keys proxy to_bool";
static const char in_torchvision_models_alexnet[] =
    "forward";
static const char in_torchvision_models_convnext[] =
    "_forward_impl forward";
static const char in_torchvision_models_densenet[] =
    "any_requires_grad bn_function call_checkpoint_bottleneck forward";
static const char in_torchvision_models_detection_anchor_utils[] =
    "_generate_wh_pairs _grid_default_boxes forward generate_anchors grid_anchors num_anchors_per_location "
    "set_cell_anchors";
static const char in_torchvision_models_detection_backbone_utils[] =
    "forward";
static const char in_torchvision_models_detection_faster_rcnn[] =
    "forward";
static const char in_torchvision_models_detection_fcos[] =
    "compute_loss eager_outputs forward postprocess_detections";
static const char in_torchvision_models_detection_generalized_rcnn[] =
    "eager_outputs forward";
static const char in_torchvision_models_detection_image_list[] =
    "to";
static const char in_torchvision_models_detection_keypoint_rcnn[] =
    "forward";
static const char in_torchvision_models_detection_mask_rcnn[] =
    "_load_from_state_dict";
static const char in_torchvision_models_detection_private_utils[] =
    "decode decode_single encode encode_single set_low_quality_matches_";
static const char in_torchvision_models_detection_retinanet[] =
    "_load_from_state_dict compute_loss eager_outputs forward postprocess_detections";
static const char in_torchvision_models_detection_roi_heads[] =
    "add_gt_proposals assign_targets_to_proposals check_targets forward has_keypoint has_mask "
    "postprocess_detections select_training_samples subsample";
static const char in_torchvision_models_detection_rpn[] =
    "_get_top_n_idx _load_from_state_dict assign_targets_to_anchors compute_loss filter_proposals forward "
    "post_nms_top_n pre_nms_top_n";
static const char in_torchvision_models_detection_ssd[] =
    "_get_result_from_module_list compute_loss eager_outputs forward postprocess_detections";
static const char in_torchvision_models_detection_ssdlite[] =
    "forward";
static const char in_torchvision_models_detection_transform[] =
    "_onnx_batch_images batch_images forward max_by_axis normalize postprocess resize torch_choice";
static const char in_torchvision_models_efficientnet[] =
    "_forward_impl adjust_channels adjust_depth forward";
static const char in_torchvision_models_feature_extraction[] =
    "_get_node_qualname call_module create_proxy is_leaf_module";
static const char in_torchvision_models_googlenet[] =
    "_forward _transform_input eager_outputs forward";
static const char in_torchvision_models_inception[] =
    "_forward _transform_input eager_outputs forward";
static const char in_torchvision_models_maxvit[] =
    "_init_weights forward get_relative_positional_bias";
static const char in_torchvision_models_mnasnet[] =
    "_load_from_state_dict forward";
static const char in_torchvision_models_mobilenetv2[] =
    "_forward_impl forward";
static const char in_torchvision_models_mobilenetv3[] =
    "_forward_impl adjust_channels forward";
static const char in_torchvision_models_optical_flow_raft[] =
    "_compute_corr_volume _make_2_blocks build_pyramid forward index_pyramid";
static const char in_torchvision_models_private_utils[] =
    "forward";
static const char in_torchvision_models_quantization_googlenet[] =
    "forward fuse_model";
static const char in_torchvision_models_quantization_inception[] =
    "_forward forward fuse_model";
static const char in_torchvision_models_quantization_mobilenetv2[] =
    "forward fuse_model";
static const char in_torchvision_models_quantization_mobilenetv3[] =
    "_load_from_state_dict forward fuse_model";
static const char in_torchvision_models_quantization_resnet[] =
    "forward fuse_model";
static const char in_torchvision_models_quantization_shufflenetv2[] =
    "forward fuse_model";
static const char in_torchvision_models_regnet[] =
    "_adjust_widths_groups_compatibilty _get_expanded_params forward from_init_params";
static const char in_torchvision_models_resnet[] =
    "_forward_impl _make_layer forward";
static const char in_torchvision_models_segmentation_deeplabv3[] =
    "forward";
static const char in_torchvision_models_segmentation_lraspp[] =
    "forward";
static const char in_torchvision_models_segmentation_private_utils[] =
    "forward";
static const char in_torchvision_models_shufflenetv2[] =
    "_forward_impl depthwise_conv forward";
static const char in_torchvision_models_squeezenet[] =
    "forward";
static const char in_torchvision_models_swin_transformer[] =
    "define_relative_position_bias_table define_relative_position_index forward get_relative_position_bias";
static const char in_torchvision_models_vgg[] =
    "forward";
static const char in_torchvision_models_video_mvit[] =
    "forward";
static const char in_torchvision_models_video_resnet[] =
    "_make_layer forward get_downsample_stride";
static const char in_torchvision_models_video_s3d[] =
    "forward";
static const char in_torchvision_models_video_swin_transformer[] =
    "define_relative_position_bias_table define_relative_position_index forward get_relative_position_bias";
static const char in_torchvision_models_vision_transformer[] =
    "_load_from_state_dict _process_input forward";
static const char in_torchvision_ops_deform_conv[] =
    "forward reset_parameters";
static const char in_torchvision_ops_drop_block[] =
    "forward";
static const char in_torchvision_ops_feature_pyramid_network[] =
    "_load_from_state_dict forward get_result_from_inner_blocks get_result_from_layer_blocks";
static const char in_torchvision_ops_misc[] =
    "_load_from_state_dict _scale forward";
static const char in_torchvision_ops_poolers[] =
    "forward";
static const char in_torchvision_ops_ps_roi_align[] =
    "forward";
static const char in_torchvision_ops_ps_roi_pool[] =
    "forward";
static const char in_torchvision_ops_roi_align[] =
    "forward";
static const char in_torchvision_ops_roi_pool[] =
    "forward";
static const char in_torchvision_ops_stochastic_depth[] =
    "forward";
static const char in_torchvision_transforms_autoaugment[] =
    "_augmentation_space _get_policies _pil_to_tensor _sample_dirichlet _tensor_to_pil forward get_params";
static const char in_torchvision_transforms_private_presets[] =
    "describe forward";
static const char in_torchvision_transforms_transforms[] =
    "_check_input forward get_params";
static const char in_torchvision_transforms_v2_private_augment[] =
    "_call_kernel _check_image_or_video _extract_params_for_v1_transform _mixup_label forward get_params "
    "make_params transform";
static const char in_torchvision_transforms_v2_private_auto_augment[] =
    "_apply_image_or_video_transform _extract_params_for_v1_transform _flatten_and_extract_image_or_video "
    "_get_policies _get_random_item _sample_dirichlet _unflatten_and_insert_image_or_video forward get_params";
static const char in_torchvision_transforms_v2_private_color[] =
    "_check_input _extract_params_for_v1_transform _generate_value get_params make_params transform";
static const char in_torchvision_transforms_v2_private_container[] =
    "_extract_params_for_v1_transform extra_repr forward";
static const char in_torchvision_transforms_v2_private_deprecated[] =
    "transform";
static const char in_torchvision_transforms_v2_private_geometry[] =
    "_call_kernel _extract_params_for_v1_transform check_inputs get_params make_params transform";
static const char in_torchvision_transforms_v2_private_meta[] =
    "transform";
static const char in_torchvision_transforms_v2_private_misc[] =
    "check_inputs extra_repr forward get_params make_params transform";
static const char in_torchvision_transforms_v2_private_temporal[] =
    "transform";
static const char in_torchvision_transforms_v2_private_transform[] =
    "_call_kernel _extract_params_for_v1_transform _needs_transform_list check_inputs extra_repr forward "
    "make_params transform";
static const char in_torchvision_transforms_v2_private_type_conversion[] =
    "transform";

const row surveyed_torchvision_rows[] = {
    {"torchvision.models._api",
     "Weights",
     PLAIN(NULL)},
    {"torchvision.models._utils",
     "IntermediateLayerGetter",
     PLAIN(in_torchvision_models_private_utils, NULL)},
    {"torchvision.models.alexnet",
     "AlexNet",
     PLAIN(in_torchvision_models_alexnet, NULL)},
    {"torchvision.models.convnext",
     "CNBlock CNBlockConfig ConvNeXt LayerNorm2d",
     PLAIN(in_torchvision_models_convnext, NULL)},
    {"torchvision.models.densenet",
     "DenseNet _DenseBlock _DenseLayer _Transition",
     PLAIN(in_torchvision_models_densenet, NULL)},
    {"torchvision.models.detection._utils",
     "BalancedPositiveNegativeSampler BoxCoder BoxLinearCoder Matcher SSDMatcher",
     PLAIN(in_torchvision_models_detection_private_utils, NULL)},
    {"torchvision.models.detection.anchor_utils",
     "AnchorGenerator DefaultBoxGenerator",
     PLAIN(in_torchvision_models_detection_anchor_utils, NULL)},
    {"torchvision.models.detection.backbone_utils",
     "BackboneWithFPN",
     PLAIN(in_torchvision_models_detection_backbone_utils, NULL)},
    {"torchvision.models.detection.faster_rcnn",
     "FastRCNNConvFCHead FastRCNNPredictor FasterRCNN TwoMLPHead",
     PLAIN(in_torchvision_models_detection_faster_rcnn, in_torchvision_models_detection_generalized_rcnn,
           NULL)},
    {"torchvision.models.detection.fcos",
     "FCOS FCOSClassificationHead FCOSHead FCOSRegressionHead",
     PLAIN(in_torchvision_models_detection_fcos, NULL)},
    {"torchvision.models.detection.generalized_rcnn",
     "GeneralizedRCNN",
     PLAIN(in_torchvision_models_detection_generalized_rcnn, NULL)},
    {"torchvision.models.detection.image_list",
     "ImageList",
     PLAIN(in_torchvision_models_detection_image_list, NULL)},
    {"torchvision.models.detection.keypoint_rcnn",
     "KeypointRCNN KeypointRCNNHeads KeypointRCNNPredictor",
     PLAIN(in_torchvision_models_detection_generalized_rcnn, in_torchvision_models_detection_keypoint_rcnn,
           NULL)},
    {"torchvision.models.detection.mask_rcnn",
     "MaskRCNN MaskRCNNHeads MaskRCNNPredictor",
     PLAIN(in_torchvision_models_detection_generalized_rcnn, in_torchvision_models_detection_mask_rcnn,
           NULL)},
    {"torchvision.models.detection.retinanet",
     "RetinaNet RetinaNetClassificationHead RetinaNetHead RetinaNetRegressionHead",
     PLAIN(in_torchvision_models_detection_retinanet, NULL)},
    {"torchvision.models.detection.roi_heads",
     "RoIHeads",
     PLAIN(in_torchvision_models_detection_roi_heads, NULL)},
    {"torchvision.models.detection.rpn",
     "RPNHead RegionProposalNetwork",
     PLAIN(in_torchvision_models_detection_rpn, NULL)},
    {"torchvision.models.detection.ssd",
     "SSD SSDClassificationHead SSDFeatureExtractorVGG SSDHead SSDRegressionHead SSDScoringHead",
     PLAIN(in_torchvision_models_detection_ssd, NULL)},
    {"torchvision.models.detection.ssdlite",
     "SSDLiteClassificationHead SSDLiteFeatureExtractorMobileNet SSDLiteHead SSDLiteRegressionHead",
     PLAIN(in_torchvision_models_detection_ssd, in_torchvision_models_detection_ssdlite, NULL)},
    {"torchvision.models.detection.transform",
     "GeneralizedRCNNTransform",
     PLAIN(in_torchvision_models_detection_transform, NULL)},
    {"torchvision.models.efficientnet",
     "EfficientNet FusedMBConv FusedMBConvConfig MBConv MBConvConfig _MBConvConfig",
     PLAIN(in_torchvision_models_efficientnet, NULL)},
    {"torchvision.models.feature_extraction",
     "LeafModuleAwareTracer NodePathTracer",
     PLAIN(in_torch_fx_private_symbolic_trace, in_torch_fx_proxy, in_torchvision_models_feature_extraction,
           NULL)},
    {"torchvision.models.googlenet",
     "GoogLeNetOutputs", NAMED_TUPLE},
    {"torchvision.models.googlenet",
     "BasicConv2d GoogLeNet Inception InceptionAux",
     PLAIN(in_torchvision_models_googlenet, NULL)},
    {"torchvision.models.inception",
     "InceptionOutputs", NAMED_TUPLE},
    {"torchvision.models.inception",
     "BasicConv2d Inception3 InceptionA InceptionAux InceptionB InceptionC InceptionD InceptionE",
     PLAIN(in_torchvision_models_inception, NULL)},
    {"torchvision.models.maxvit",
     "MBConv MaxVit MaxVitBlock MaxVitLayer PartitionAttentionLayer RelativePositionalMultiHeadAttention SwapAxes "
     "WindowDepartition WindowPartition",
     PLAIN(in_torchvision_models_maxvit, NULL)},
    {"torchvision.models.mnasnet",
     "MNASNet _InvertedResidual",
     PLAIN(in_torchvision_models_mnasnet, NULL)},
    {"torchvision.models.mobilenetv2",
     "InvertedResidual MobileNetV2",
     PLAIN(in_torchvision_models_mobilenetv2, NULL)},
    {"torchvision.models.mobilenetv3",
     "InvertedResidual InvertedResidualConfig MobileNetV3",
     PLAIN(in_torchvision_models_mobilenetv3, NULL)},
    {"torchvision.models.optical_flow.raft",
     "BottleneckBlock ConvGRU CorrBlock FeatureEncoder FlowHead MaskPredictor MotionEncoder RAFT RecurrentBlock "
     "ResidualBlock UpdateBlock",
     PLAIN(in_torchvision_models_optical_flow_raft, NULL)},
    {"torchvision.models.quantization.googlenet",
     "QuantizableBasicConv2d QuantizableGoogLeNet QuantizableInception QuantizableInceptionAux",
     PLAIN(in_torchvision_models_googlenet, in_torchvision_models_quantization_googlenet, NULL)},
    {"torchvision.models.quantization.inception",
     "QuantizableBasicConv2d QuantizableInception3 QuantizableInceptionA QuantizableInceptionAux "
     "QuantizableInceptionB QuantizableInceptionC QuantizableInceptionD QuantizableInceptionE",
     PLAIN(in_torchvision_models_inception, in_torchvision_models_quantization_inception, NULL)},
    {"torchvision.models.quantization.mobilenetv2",
     "QuantizableInvertedResidual QuantizableMobileNetV2",
     PLAIN(in_torchvision_models_mobilenetv2, in_torchvision_models_quantization_mobilenetv2, NULL)},
    {"torchvision.models.quantization.mobilenetv3",
     "QuantizableInvertedResidual QuantizableMobileNetV3 QuantizableSqueezeExcitation",
     PLAIN(in_torchvision_models_mobilenetv3, in_torchvision_models_quantization_mobilenetv3,
           in_torchvision_ops_misc, NULL)},
    {"torchvision.models.quantization.resnet",
     "QuantizableBasicBlock QuantizableBottleneck QuantizableResNet",
     PLAIN(in_torchvision_models_quantization_resnet, in_torchvision_models_resnet, NULL)},
    {"torchvision.models.quantization.shufflenetv2",
     "QuantizableInvertedResidual QuantizableShuffleNetV2",
     PLAIN(in_torchvision_models_quantization_shufflenetv2, in_torchvision_models_shufflenetv2, NULL)},
    {"torchvision.models.regnet",
     "AnyStage BlockParams BottleneckTransform RegNet ResBottleneckBlock SimpleStemIN",
     PLAIN(in_torchvision_models_regnet, NULL)},
    {"torchvision.models.resnet",
     "BasicBlock Bottleneck ResNet",
     PLAIN(in_torchvision_models_resnet, NULL)},
    {"torchvision.models.segmentation._utils",
     "_SimpleSegmentationModel",
     PLAIN(in_torchvision_models_segmentation_private_utils, NULL)},
    {"torchvision.models.segmentation.deeplabv3",
     "ASPP ASPPConv ASPPPooling DeepLabHead DeepLabV3",
     PLAIN(in_torchvision_models_segmentation_deeplabv3, in_torchvision_models_segmentation_private_utils,
           NULL)},
    {"torchvision.models.segmentation.fcn",
     "FCN FCNHead",
     PLAIN(in_torchvision_models_segmentation_private_utils, NULL)},
    {"torchvision.models.segmentation.lraspp",
     "LRASPP LRASPPHead",
     PLAIN(in_torchvision_models_segmentation_lraspp, NULL)},
    {"torchvision.models.shufflenetv2",
     "InvertedResidual ShuffleNetV2",
     PLAIN(in_torchvision_models_shufflenetv2, NULL)},
    {"torchvision.models.squeezenet",
     "Fire SqueezeNet",
     PLAIN(in_torchvision_models_squeezenet, NULL)},
    {"torchvision.models.swin_transformer",
     "PatchMerging PatchMergingV2 ShiftedWindowAttention ShiftedWindowAttentionV2 SwinTransformer "
     "SwinTransformerBlock SwinTransformerBlockV2",
     PLAIN(in_torchvision_models_swin_transformer, NULL)},
    {"torchvision.models.vgg",
     "VGG",
     PLAIN(in_torchvision_models_vgg, NULL)},
    {"torchvision.models.video.mvit",
     "MSBlockConfig MViT MultiscaleAttention MultiscaleBlock Pool PositionalEncoding",
     PLAIN(in_torchvision_models_video_mvit, NULL)},
    {"torchvision.models.video.resnet",
     "BasicBlock BasicStem Bottleneck Conv2Plus1D Conv3DNoTemporal Conv3DSimple R2Plus1dStem VideoResNet",
     PLAIN(in_torchvision_models_video_resnet, NULL)},
    {"torchvision.models.video.s3d",
     "S3D SepInceptionBlock3D TemporalSeparableConv",
     PLAIN(in_torchvision_models_video_s3d, NULL)},
    {"torchvision.models.video.swin_transformer",
     "PatchEmbed3d ShiftedWindowAttention3d SwinTransformer3d",
     PLAIN(in_torchvision_models_video_swin_transformer, NULL)},
    {"torchvision.models.vision_transformer",
     "ConvStemConfig", NAMED_TUPLE},
    {"torchvision.models.vision_transformer",
     "Encoder EncoderBlock MLPBlock VisionTransformer",
     PLAIN(in_torchvision_models_vision_transformer, NULL)},
    {"torchvision.ops.deform_conv",
     "DeformConv2d",
     PLAIN(in_torchvision_ops_deform_conv, NULL)},
    {"torchvision.ops.drop_block",
     "DropBlock2d DropBlock3d",
     PLAIN(in_torchvision_ops_drop_block, NULL)},
    {"torchvision.ops.feature_pyramid_network",
     "ExtraFPNBlock FeaturePyramidNetwork LastLevelMaxPool LastLevelP6P7",
     PLAIN(in_torchvision_ops_feature_pyramid_network, NULL)},
    {"torchvision.ops.misc",
     "Conv2dNormActivation Conv3dNormActivation ConvNormActivation FrozenBatchNorm2d MLP Permute SqueezeExcitation",
     PLAIN(in_torchvision_ops_misc, NULL)},
    {"torchvision.ops.poolers",
     "LevelMapper MultiScaleRoIAlign",
     PLAIN(in_torchvision_ops_poolers, NULL)},
    {"torchvision.ops.ps_roi_align",
     "PSRoIAlign",
     PLAIN(in_torchvision_ops_ps_roi_align, NULL)},
    {"torchvision.ops.ps_roi_pool",
     "PSRoIPool",
     PLAIN(in_torchvision_ops_ps_roi_pool, NULL)},
    {"torchvision.ops.roi_align",
     "RoIAlign",
     PLAIN(in_torchvision_ops_roi_align, NULL)},
    {"torchvision.ops.roi_pool",
     "RoIPool",
     PLAIN(in_torchvision_ops_roi_pool, NULL)},
    {"torchvision.ops.stochastic_depth",
     "StochasticDepth",
     PLAIN(in_torchvision_ops_stochastic_depth, NULL)},
    {"torchvision.transforms._presets",
     "ImageClassification ObjectDetection OpticalFlow SemanticSegmentation VideoClassification",
     PLAIN(in_torchvision_transforms_private_presets, NULL)},
    {"torchvision.transforms._transforms_video",
     "CenterCropVideo NormalizeVideo RandomCropVideo RandomHorizontalFlipVideo RandomResizedCropVideo ToTensorVideo",
     PLAIN(in_torchvision_transforms_transforms, NULL)},
    {"torchvision.transforms.autoaugment",
     "AutoAugmentPolicy", ENUM},
    {"torchvision.transforms.autoaugment",
     "AutoAugmentPolicy.CIFAR10 AutoAugmentPolicy.IMAGENET AutoAugmentPolicy.SVHN", ENUM_MEMBER},
    {"torchvision.transforms.autoaugment",
     "AugMix AutoAugment RandAugment TrivialAugmentWide",
     PLAIN(in_torchvision_transforms_autoaugment, NULL)},
    {"torchvision.transforms.functional",
     "InterpolationMode", ENUM},
    {"torchvision.transforms.functional",
     "InterpolationMode.BICUBIC InterpolationMode.BILINEAR InterpolationMode.BOX InterpolationMode.HAMMING "
     "InterpolationMode.LANCZOS InterpolationMode.NEAREST InterpolationMode.NEAREST_EXACT", ENUM_MEMBER},
    {"torchvision.transforms.transforms",
     "CenterCrop ColorJitter Compose ConvertImageDtype ElasticTransform FiveCrop GaussianBlur Grayscale Lambda "
     "LinearTransformation Normalize PILToTensor Pad RandomAdjustSharpness RandomAffine RandomApply "
     "RandomAutocontrast RandomChoice RandomCrop RandomEqualize RandomErasing RandomGrayscale RandomHorizontalFlip "
     "RandomInvert RandomOrder RandomPerspective RandomPosterize RandomResizedCrop RandomRotation RandomSolarize "
     "RandomTransforms RandomVerticalFlip Resize TenCrop ToPILImage ToTensor",
     PLAIN(in_torchvision_transforms_transforms, NULL)},
    {"torchvision.transforms.v2._augment",
     "CutMix JPEG MixUp RandomErasing _BaseMixUpCutMix",
     PLAIN(in_torchvision_transforms_v2_private_augment, in_torchvision_transforms_v2_private_transform,
           NULL)},
    {"torchvision.transforms.v2._auto_augment",
     "AugMix AutoAugment RandAugment TrivialAugmentWide _AutoAugmentBase",
     PLAIN(in_torchvision_transforms_v2_private_auto_augment,
           in_torchvision_transforms_v2_private_transform, NULL)},
    {"torchvision.transforms.v2._color",
     "ColorJitter Grayscale RGB RandomAdjustSharpness RandomAutocontrast RandomChannelPermutation RandomEqualize "
     "RandomGrayscale RandomInvert RandomPhotometricDistort RandomPosterize RandomSolarize",
     PLAIN(in_torchvision_transforms_v2_private_color, in_torchvision_transforms_v2_private_transform, NULL)},
    {"torchvision.transforms.v2._container",
     "Compose RandomApply RandomChoice RandomOrder",
     PLAIN(in_torchvision_transforms_v2_private_container, in_torchvision_transforms_v2_private_transform,
           NULL)},
    {"torchvision.transforms.v2._deprecated",
     "ToTensor",
     PLAIN(in_torchvision_transforms_v2_private_deprecated, in_torchvision_transforms_v2_private_transform,
           NULL)},
    {"torchvision.transforms.v2._geometry",
     "CenterCrop ElasticTransform FiveCrop Pad RandomAffine RandomCrop RandomHorizontalFlip RandomIoUCrop "
     "RandomPerspective RandomResize RandomResizedCrop RandomRotation RandomShortestSize RandomVerticalFlip "
     "RandomZoomOut Resize ScaleJitter TenCrop",
     PLAIN(in_torchvision_transforms_v2_private_geometry, in_torchvision_transforms_v2_private_transform,
           NULL)},
    {"torchvision.transforms.v2._meta",
     "ClampBoundingBoxes ClampKeyPoints ConvertBoundingBoxFormat SetClampingMode",
     PLAIN(in_torchvision_transforms_v2_private_meta, in_torchvision_transforms_v2_private_transform, NULL)},
    {"torchvision.transforms.v2._misc",
     "ConvertImageDtype GaussianBlur GaussianNoise Identity Lambda LinearTransformation Normalize "
     "SanitizeBoundingBoxes SanitizeKeyPoints ToDtype",
     PLAIN(in_torchvision_transforms_v2_private_misc, in_torchvision_transforms_v2_private_transform, NULL)},
    {"torchvision.transforms.v2._temporal",
     "UniformTemporalSubsample",
     PLAIN(in_torchvision_transforms_v2_private_temporal, in_torchvision_transforms_v2_private_transform,
           NULL)},
    {"torchvision.transforms.v2._transform",
     "Transform _RandomApplyTransform",
     PLAIN(in_torchvision_transforms_v2_private_transform, NULL)},
    {"torchvision.transforms.v2._type_conversion",
     "PILToTensor ToImage ToPILImage ToPureTensor",
     PLAIN(in_torchvision_transforms_v2_private_transform,
           in_torchvision_transforms_v2_private_type_conversion, NULL)},
    LAST_ROW,
};

/* clang-format on */
