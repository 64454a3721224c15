# These files are for the lab that "letopis lab drift" starts. Outside it there is
# no drift to find, and the lesson's aws commands would use your real account.

terraform {
  required_version = ">= 1.5"

  required_providers {
    aws = {
      source  = "hashicorp/aws"
      version = "6.46.0"
    }
  }
}

variable "lab_endpoint" {
  description = "The address of an S3 emulator on this machine. The lab sets it."
  type        = string
  default     = "http://127.0.0.1:4566"

  validation {
    condition     = can(regex("^http://127\\.0\\.0\\.1:[0-9]+$", var.lab_endpoint))
    error_message = "This lesson runs only against an emulator at http://127.0.0.1:PORT."
  }
}

provider "aws" {
  region     = "us-east-1"
  access_key = "test"
  secret_key = "test"

  skip_credentials_validation = true
  skip_metadata_api_check     = true
  skip_requesting_account_id  = true
  s3_use_path_style           = true
  max_retries                 = 1

  endpoints {
    s3        = var.lab_endpoint
    s3control = var.lab_endpoint
    sts       = var.lab_endpoint
    iam       = var.lab_endpoint
  }
}
